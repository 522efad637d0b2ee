// 앞의 전선에서 남긴 방문 표시를 지우지 않는다.
import java.util.*;

class Solution {
    List<List<Integer>> graph;
    boolean[] visited;

    int dfs(int v) {
        visited[v] = true;
        int size = 1;
        for (int w : graph.get(v)) {
            if (!visited[w]) size += dfs(w);
        }
        return size;
    }

    public int solution(int n, int[][] wires) {
        graph = new ArrayList<>();
        for (int v = 0; v <= n; v++) graph.add(new ArrayList<>());
        for (int[] wire : wires) {
            graph.get(wire[0]).add(wire[1]);
            graph.get(wire[1]).add(wire[0]);
        }
        int best = n;
        visited = new boolean[n + 1];
        for (int[] wire : wires) {
            int a = wire[0], b = wire[1];
            visited[b] = true;
            int size = dfs(a);
            best = Math.min(best, Math.abs(size - (n - size)));
        }
        return best;
    }
}
