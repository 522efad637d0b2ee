import java.util.*;

public class Main {
    record Edge(int to, int cost) {}

    public static void main(String[] args) {
        int n = 200_000, seed = 1;
        List<List<Edge>> graph = new ArrayList<>();
        for (int node = 0; node < n; node++) {
            graph.add(new ArrayList<>());
            for (int k = 0; k < 5; k++) {
                seed = seed * 1103515245 + 12345;
                graph.get(node).add(new Edge((seed >>> 8) % n, seed >>> 22));
            }
        }
        for (int start = 0; start < 3; start++) {
            int[] distance = new int[n];
            Arrays.fill(distance, Integer.MAX_VALUE);
            PriorityQueue<Edge> heap = new PriorityQueue<>((a, b) -> a.cost - b.cost);
            heap.add(new Edge(start, distance[start] = 0));
            while (!heap.isEmpty()) {
                Edge now = heap.poll();
                if (now.cost > distance[now.to]) continue;
                for (Edge edge : graph.get(now.to)) {
                    int cost = now.cost + edge.cost;
                    if (cost < distance[edge.to]) heap.add(new Edge(edge.to, distance[edge.to] = cost));
                }
            }
            System.out.println(Arrays.hashCode(distance));
        }
    }
}
