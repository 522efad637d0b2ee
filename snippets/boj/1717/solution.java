// 집합의 표현: 집합을 트리로 나타내고 루트끼리 비교한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int[] parent;

    // --8<-- [start:find]
    static int find(int x) {
        // --8<-- [start:climb]
        int root = x;
        while (parent[root] != root) {
            root = parent[root];
        }
        // --8<-- [end:climb]
        // 같은 길을 또 걷지 않게 루트에 바로 단다.
        while (x != root) {
            int above = parent[x];
            // --8<-- [start:lift]
            parent[x] = root;
            // --8<-- [end:lift]
            x = above;
        }
        return root;
    }
    // --8<-- [end:find]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        // 원소는 0부터 n까지 n + 1개다.
        parent = new int[n + 1];
        for (int i = 0; i <= n; i++) {
            parent[i] = i;
        }

        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int kind = Integer.parseInt(st.nextToken());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            // --8<-- [start:command]
            int rootA = find(a);
            int rootB = find(b);
            if (kind == 0) {
                // --8<-- [start:merge]
                // 루트를 옮겨야 집합 전체가 따라온다.
                parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
                // --8<-- [end:merge]
            } else {
                // --8<-- [start:answer]
                sb.append(rootA == rootB ? "YES\n" : "NO\n");
                // --8<-- [end:answer]
            }
            // --8<-- [end:command]
        }
        System.out.print(sb);
    }
}
