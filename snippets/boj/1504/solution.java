// 특정한 최단 경로: 세 구간의 최단 거리를 더한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
    // 어떤 답보다도 크고, 셋을 더해도 int에 들어간다.
    static final int INF = 100_000_000;

    static class Edge {
        int to, weight;

        Edge(int to, int weight) {
            this.to = to;
            this.weight = weight;
        }
    }

    static int[] dijkstra(List<List<Edge>> graph, int start) {
        int[] dist = new int[graph.size()];
        Arrays.fill(dist, INF);
        dist[start] = 0;
        // {거리, 정점}을 넣고 거리가 작은 것부터 꺼낸다.
        PriorityQueue<int[]> heap =
            new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {0, start});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int d = top[0], u = top[1];
            // 넣은 뒤에 더 짧은 길을 찾은 항목이다.
            if (d > dist[u]) {
                continue;
            }
            for (Edge e : graph.get(u)) {
                if (d + e.weight < dist[e.to]) {
                    dist[e.to] = d + e.weight;
                    heap.add(new int[] {dist[e.to], e.to});
                }
            }
        }
        return dist;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        // --8<-- [start:read_graph]
        List<List<Edge>> graph = new ArrayList<>();
        for (int i = 0; i <= n; i++) {
            graph.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            int c = Integer.parseInt(st.nextToken());
            graph.get(a).add(new Edge(b, c));
            graph.get(b).add(new Edge(a, c));
        }
        // --8<-- [end:read_graph]
        st = new StringTokenizer(br.readLine());
        int v1 = Integer.parseInt(st.nextToken());
        int v2 = Integer.parseInt(st.nextToken());

        // --8<-- [start:shortest_via]
        // 양방향이라 v1까지의 거리는 v1에서 잰 거리와 같다.
        int[] d1 = dijkstra(graph, v1);
        int[] d2 = dijkstra(graph, v2);
        // --8<-- [start:v1_first]
        int v1First = d1[1] + d1[v2] + d2[n];
        // --8<-- [end:v1_first]
        // --8<-- [start:v2_first]
        int v2First = d2[1] + d2[v1] + d1[n];
        // --8<-- [end:v2_first]
        int best = Math.min(v1First, v2First);
        // 한 구간만 끊겨도 합은 INF 이상이다.
        System.out.println(best >= INF ? -1 : best);
        // --8<-- [end:shortest_via]
    }
}
