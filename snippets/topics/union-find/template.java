// 분리 집합: 경로 압축과 크기에 따른 합치기.
import java.util.*;

public class Main {
    // --8<-- [start:find]
    static int find(int[] parent, int x) {
        int root = x;
        while (parent[root] != root) root = parent[root];
        // 경로 압축: 지나온 원소를 루트에 바로 단다.
        while (x != root) {
            int above = parent[x];
            parent[x] = root;
            x = above;
        }
        return root;
    }
    // --8<-- [end:find]

    // --8<-- [start:union]
    // 이미 같은 집합이었으면 false.
    static boolean union(int[] parent, int[] size, int a, int b) {
        // --8<-- [start:roots]
        int big = find(parent, a);
        int small = find(parent, b);
        if (big == small) return false;
        // --8<-- [end:roots]
        // --8<-- [start:link]
        // 원소가 적은 쪽을 아래에 둔다.
        if (size[big] < size[small]) {
            int temp = big;
            big = small;
            small = temp;
        }
        parent[small] = big;
        size[big] += size[small];
        // --8<-- [end:link]
        return true;
    }
    // --8<-- [end:union]

    // --8<-- [start:kruskal]
    // 간선은 {가중치, a, b}이고 그래프는 연결되어 있다.
    static long kruskal(int n, int[][] edges) {
        int[] parent = new int[n], size = new int[n];
        for (int x = 0; x < n; x++) parent[x] = x;
        Arrays.fill(size, 1);
        Arrays.sort(edges, (x, y) -> Integer.compare(x[0], y[0]));
        long total = 0;
        for (int[] edge : edges) {
            if (union(parent, size, edge[1], edge[2])) total += edge[0];
        }
        return total;
    }
    // --8<-- [end:kruskal]

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[] parent = new int[n], size = new int[n];
        for (int x = 0; x < n; x++) parent[x] = x;
        Arrays.fill(size, 1);
        int count = n; // 집합의 수
        for (int i = 0; i < m; i++) {
            if (union(parent, size, in.nextInt(), in.nextInt())) count--;
        }
        System.out.println(count + " " + size[find(parent, 0)]);
        n = in.nextInt();
        int[][] edges = new int[in.nextInt()][];
        for (int i = 0; i < edges.length; i++) {
            edges[i] = new int[] {in.nextInt(), in.nextInt(), in.nextInt()};
        }
        System.out.println(kruskal(n, edges));
    }
}
