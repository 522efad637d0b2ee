// 사이클을 확인하지 않고 가장 가벼운 V - 1개를 고른다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static int[] parent;

    static int find(int x) {
        int root = x;
        while (parent[root] != root) {
            root = parent[root];
        }
        while (x != root) {
            int above = parent[x];
            parent[x] = root;
            x = above;
        }
        return root;
    }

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
        Arrays.sort(edges, (x, y) -> Integer.compare(x[2], y[2]));

        parent = new int[v + 1];
        for (int i = 1; i <= v; i++) {
            parent[i] = i;
        }
        long total = 0;
        for (int[] edge : Arrays.copyOf(edges, v - 1)) {
            int rootA = find(edge[0]);
            int rootB = find(edge[1]);
            if (rootA != rootB) {
                parent[rootA] = rootB;
            }
            total += edge[2];
        }
        System.out.println(total);
    }
}
