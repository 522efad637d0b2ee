// 최단경로: 가까운 정점부터 거리를 확정한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
    // 가장 먼 거리 199,990보다 크면 된다.
    static final int INF = 100_000_000;

    static class Edge {
        int to, weight;

        Edge(int to, int weight) {
            this.to = to;
            this.weight = weight;
        }
    }

    // --8<-- [start:dijkstra]
    static int[] dijkstra(List<List<Edge>> graph, int start) {
        int[] dist = new int[graph.size()];
        Arrays.fill(dist, INF);
        dist[start] = 0;
        // {거리, 정점}을 넣고 거리가 작은 것부터 꺼낸다.
        PriorityQueue<int[]> heap =
            new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {0, start});
        while (!heap.isEmpty()) {
            // --8<-- [start:pop]
            int[] top = heap.poll();
            int d = top[0], u = top[1];
            // 넣은 뒤에 더 짧은 길을 찾은 항목이다.
            if (d > dist[u]) {
                continue;
            }
            // --8<-- [end:pop]
            // --8<-- [start:relax]
            for (Edge e : graph.get(u)) {
                if (d + e.weight < dist[e.to]) {
                    dist[e.to] = d + e.weight;
                    heap.add(new int[] {dist[e.to], e.to});
                }
            }
            // --8<-- [end:relax]
        }
        return dist;
    }
    // --8<-- [end:dijkstra]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int start = Integer.parseInt(br.readLine());
        // --8<-- [start:read_graph]
        List<List<Edge>> graph = new ArrayList<>();
        for (int i = 0; i <= n; i++) {
            graph.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int u = Integer.parseInt(st.nextToken());
            int v = Integer.parseInt(st.nextToken());
            int w = Integer.parseInt(st.nextToken());
            graph.get(u).add(new Edge(v, w));
        }
        // --8<-- [end:read_graph]

        int[] dist = dijkstra(graph, start);
        StringBuilder sb = new StringBuilder();
        for (int v = 1; v <= n; v++) {
            if (dist[v] == INF) {
                sb.append("INF\n");
            } else {
                sb.append(dist[v]).append('\n');
            }
        }
        System.out.print(sb);
    }
}
