// 특정한 최단 경로: 힙 없이, 가장 가까운 정점을 매번 순회해서 찾는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

    // --8<-- [start:dijkstra]
    static int[] dijkstra(List<List<Edge>> graph, int start) {
        int[] dist = new int[graph.size()];
        Arrays.fill(dist, INF);
        dist[start] = 0;
        boolean[] done = new boolean[graph.size()];
        for (int turn = 1; turn < graph.size(); turn++) {
            // 정점이 적어 매번 모두 보아도 된다.
            int u = -1;
            for (int v = 1; v < graph.size(); v++) {
                if (!done[v] && (u == -1 || dist[v] < dist[u])) u = v;
            }
            done[u] = true;
            for (Edge e : graph.get(u)) {
                dist[e.to] = Math.min(dist[e.to], dist[u] + e.weight);
            }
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
        st = new StringTokenizer(br.readLine());
        int v1 = Integer.parseInt(st.nextToken());
        int v2 = Integer.parseInt(st.nextToken());

        // 양방향이라 v1까지의 거리는 v1에서 잰 거리와 같다.
        int[] d1 = dijkstra(graph, v1);
        int[] d2 = dijkstra(graph, v2);
        int v1First = d1[1] + d1[v2] + d2[n];
        int v2First = d2[1] + d2[v1] + d1[n];
        int best = Math.min(v1First, v2First);
        // 한 구간만 끊겨도 합은 INF 이상이다.
        System.out.println(best >= INF ? -1 : best);
    }
}
