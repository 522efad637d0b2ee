// 최소 스패닝 트리: 사이클을 피하며 가벼운 간선부터 고른다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static int[] parent;

    // --8<-- [start:find]
    static int find(int x) {
        int root = x;
        while (parent[root] != root) {
            root = parent[root];
        }
        // 같은 길을 또 걷지 않게 루트에 바로 단다.
        while (x != root) {
            int above = parent[x];
            parent[x] = root;
            x = above;
        }
        return root;
    }
    // --8<-- [end:find]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int v = Integer.parseInt(st.nextToken());
        int e = Integer.parseInt(st.nextToken());
        int[][] edges = new int[e][];
        for (int i = 0; i < e; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            int weight = Integer.parseInt(st.nextToken());
            edges[i] = new int[] {a, b, weight};
        }
        // --8<-- [start:kruskal]
        // --8<-- [start:sort]
        Arrays.sort(edges, (x, y) -> Integer.compare(x[2], y[2]));
        // --8<-- [end:sort]

        parent = new int[v + 1];
        for (int i = 1; i <= v; i++) {
            parent[i] = i;
        }
        // 답은 int에 들어가도 도중의 합은 벗어날 수 있다.
        long total = 0;
        for (int[] edge : edges) {
            // --8<-- [start:consider]
            int rootA = find(edge[0]);
            int rootB = find(edge[1]);
            // 루트가 같으면 이미 길이 있다.
            if (rootA != rootB) {
                parent[rootA] = rootB;
                total += edge[2];
            }
            // --8<-- [end:consider]
        }
        // --8<-- [end:kruskal]
        System.out.println(total);
    }
}
