// 거리 0을 미방문으로도 쓴다.
import java.util.*;

class Solution {
    public int solution(int n, int[][] edge) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int v = 0; v <= n; v++) graph.add(new ArrayList<>());
        for (int[] e : edge) {
            graph.get(e[0]).add(e[1]);
            graph.get(e[1]).add(e[0]);
        }
        int[] dist = new int[n + 1];
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int v = queue.poll();
            for (int w : graph.get(v)) {
                if (dist[w] == 0) {
                    dist[w] = dist[v] + 1;
                    queue.add(w);
                }
            }
        }
        int farthest = 0;
        for (int d : dist) farthest = Math.max(farthest, d);
        int count = 0;
        for (int d : dist) {
            if (d == farthest) count++;
        }
        return count;
    }
}
