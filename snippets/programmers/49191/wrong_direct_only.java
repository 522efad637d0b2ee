// 직접 이기거나 진 경기만 센다.
import java.util.*;

class Solution {
    int dfs(List<List<Integer>> graph, boolean[] visited, int v) {
        visited[v] = true;
        int size = 1;
        for (int w : graph.get(v)) {
            if (!visited[w]) size += dfs(graph, visited, w);
        }
        return size;
    }

    public int solution(int n, int[][] results) {
        List<List<Integer>> wins = new ArrayList<>();
        List<List<Integer>> losses = new ArrayList<>();
        for (int v = 0; v <= n; v++) {
            wins.add(new ArrayList<>());
            losses.add(new ArrayList<>());
        }
        for (int[] result : results) {
            int a = result[0], b = result[1];
            wins.get(a).add(b);
            losses.get(b).add(a);
        }
        int count = 0;
        for (int v = 1; v <= n; v++) {
            int weaker = wins.get(v).size();
            int stronger = losses.get(v).size();
            if (weaker + stronger == n - 1) count++;
        }
        return count;
    }
}
