// 위상 정렬: 순서를 구하고, 그 순서대로 값을 채운다.
import java.util.*;

public class Main {
    // --8<-- [start:order]
    // 사이클이 있으면 빈 리스트.
    static List<Integer> topologicalOrder(List<List<Integer>> graph) {
        int n = graph.size();
        int[] indegree = new int[n];
        for (int u = 0; u < n; u++) {
            for (int v : graph.get(u)) indegree[v]++;
        }
        // --8<-- [start:seed]
        Queue<Integer> ready = new ArrayDeque<>();
        for (int v = 0; v < n; v++) {
            if (indegree[v] == 0) ready.add(v);
        }
        List<Integer> order = new ArrayList<>();
        // --8<-- [end:seed]
        while (!ready.isEmpty()) {
            // --8<-- [start:take]
            int u = ready.poll();
            order.add(u);
            for (int v : graph.get(u)) {
                indegree[v]--;
                if (indegree[v] == 0) ready.add(v);
            }
            // --8<-- [end:take]
        }
        // 사이클 위의 정점은 서로를 끝없이 기다린다.
        if (order.size() < n) order.clear();
        return order;
    }
    // --8<-- [end:order]

    // --8<-- [start:finish]
    static long[] finishTimes(List<List<Integer>> graph, int[] cost) {
        List<Integer> order = topologicalOrder(graph);
        // 사이클이 있으면 끝낼 수 없다.
        if (order.isEmpty()) return new long[0];
        long[] start = new long[graph.size()];
        long[] finish = new long[graph.size()];
        for (int u : order) {
            // --8<-- [start:relax]
            // 앞선 일을 다 보았으니 start[u]는 확정이다.
            finish[u] = start[u] + cost[u];
            for (int v : graph.get(u)) {
                start[v] = Math.max(start[v], finish[u]);
            }
            // --8<-- [end:relax]
        }
        return finish;
    }
    // --8<-- [end:finish]

    static int[] readInts(Scanner in) {
        String[] words = in.nextLine().split(" ");
        int[] a = new int[words.length];
        for (int i = 0; i < a.length; i++) {
            a[i] = Integer.parseInt(words[i]);
        }
        return a;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] cost = readInts(in);
        List<List<Integer>> graph = new ArrayList<>();
        for (int v = 0; v < cost.length; v++) graph.add(new ArrayList<>());
        int m = in.nextInt();
        for (int i = 0; i < m; i++) graph.get(in.nextInt()).add(in.nextInt());
        System.out.println(Arrays.toString(finishTimes(graph, cost)));
    }
}
