// 최단 경로를 구하는 세 가지 방법. 정점 번호는 0부터다.
import java.util.*;

public class Main {
    // --8<-- [start:types]
    static final long INF = Long.MAX_VALUE / 2;

    // edges의 원소는 {출발, 도착, 가중치}다.
    // graph.get(u)에는 {도착, 가중치}를 담는다.
    static List<List<int[]>> adjacency(int n, int[][] edges) {
        List<List<int[]>> graph = new ArrayList<>();
        for (int v = 0; v < n; v++) graph.add(new ArrayList<>());
        for (int[] edge : edges) {
            graph.get(edge[0]).add(new int[] {edge[1], edge[2]});
        }
        return graph;
    }
    // --8<-- [end:types]

    // --8<-- [start:dijkstra]
    static int[] prev;

    static long[] dijkstra(List<List<int[]>> graph, int start) {
        long[] dist = new long[graph.size()];
        prev = new int[graph.size()];
        Arrays.fill(dist, INF);
        Arrays.fill(prev, -1);
        dist[start] = 0;
        PriorityQueue<long[]> heap =
            new PriorityQueue<>((a, b) -> Long.compare(a[0], b[0]));
        heap.add(new long[] {0, start});
        while (!heap.isEmpty()) {
            long[] top = heap.poll();
            long d = top[0];
            int u = (int) top[1];
            // 넣은 뒤에 더 짧은 길을 찾은 항목이다.
            if (d > dist[u]) continue;
            // --8<-- [start:relax]
            for (int[] edge : graph.get(u)) {
                int v = edge[0], w = edge[1];
                if (d + w < dist[v]) {
                    dist[v] = d + w;
                    prev[v] = u;
                    heap.add(new long[] {d + w, v});
                }
            }
            // --8<-- [end:relax]
        }
        return dist;
    }
    // --8<-- [end:dijkstra]

    // --8<-- [start:path_to]
    // v는 도달할 수 있는 정점이어야 한다.
    static List<Integer> pathTo(int[] prev, int v) {
        List<Integer> path = new ArrayList<>();
        for (; v != -1; v = prev[v]) path.add(v);
        Collections.reverse(path);
        return path;
    }
    // --8<-- [end:path_to]

    // --8<-- [start:bellman_ford]
    static long[] bellmanFord(int n, int[][] edges, int start) {
        long[] dist = new long[n];
        Arrays.fill(dist, INF);
        dist[start] = 0;
        for (int round = 0; round < n; round++) {
            // --8<-- [start:sweep]
            boolean changed = false;
            for (int[] edge : edges) {
                int u = edge[0], v = edge[1], w = edge[2];
                if (dist[u] != INF && dist[u] + w < dist[v]) {
                    dist[v] = dist[u] + w;
                    changed = true;
                }
            }
            // --8<-- [end:sweep]
            if (!changed) return dist;
        }
        // n번째에도 줄었다면 음수 사이클이 있다.
        return new long[0];
    }
    // --8<-- [end:bellman_ford]

    // --8<-- [start:floyd]
    static long[][] floyd(int n, int[][] edges) {
        long[][] dist = new long[n][n];
        for (long[] row : dist) Arrays.fill(row, INF);
        for (int v = 0; v < n; v++) dist[v][v] = 0;
        for (int[] edge : edges) {
            int u = edge[0], v = edge[1];
            dist[u][v] = Math.min(dist[u][v], edge[2]);
        }
        // 거쳐 가는 정점 k가 맨 바깥이다.
        for (int k = 0; k < n; k++) {
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    if (dist[i][k] == INF || dist[k][j] == INF) continue;
                    long via = dist[i][k] + dist[k][j];
                    if (via < dist[i][j]) dist[i][j] = via;
                }
            }
        }
        return dist;
    }
    // --8<-- [end:floyd]

    static void showDistances(long[] dist) {
        List<String> words = new ArrayList<>();
        for (long d : dist) words.add(d == INF ? "inf" : Long.toString(d));
        System.out.println(words);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] edges = new int[m][];
        boolean negative = false;
        for (int i = 0; i < m; i++) {
            edges[i] = new int[] {in.nextInt(), in.nextInt(), in.nextInt()};
            if (edges[i][2] < 0) negative = true;
        }
        long[] dist = bellmanFord(n, edges, 0);
        showDistances(dist);
        if (dist.length > 0) showDistances(floyd(n, edges)[0]);
        if (!negative) {
            showDistances(dijkstra(adjacency(n, edges), 0));
            System.out.println(pathTo(prev, n - 1));
        }
    }
}
