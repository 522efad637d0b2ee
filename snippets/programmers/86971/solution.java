import java.util.*;

class Solution {
    List<List<Integer>> graph;
    boolean[] visited;

    // --8<-- [start:dfs]
    int dfs(int v) {
        visited[v] = true;
        int size = 1;
        for (int w : graph.get(v)) {
            if (!visited[w]) size += dfs(w);
        }
        return size;
    }
    // --8<-- [end:dfs]

    public int solution(int n, int[][] wires) {
        graph = new ArrayList<>();
        for (int v = 0; v <= n; v++) graph.add(new ArrayList<>());
        for (int[] wire : wires) {
            graph.get(wire[0]).add(wire[1]);
            graph.get(wire[1]).add(wire[0]);
        }
        int best = n;
        for (int[] wire : wires) {
            int a = wire[0], b = wire[1];
            // --8<-- [start:cut]
            visited = new boolean[n + 1];
            // b를 막으면 이 전선을 끊은 것과 같다.
            visited[b] = true;
            int size = dfs(a);
            best = Math.min(best, Math.abs(size - (n - size)));
            // --8<-- [end:cut]
        }
        return best;
    }
}
