import java.util.*;

class Solution {
    public int solution(int n, int[][] edge) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int v = 0; v <= n; v++) graph.add(new ArrayList<>());
        for (int[] e : edge) {
            graph.get(e[0]).add(e[1]);
            graph.get(e[1]).add(e[0]);
        }
        // --8<-- [start:begin]
        int[] dist = new int[n + 1];
        Arrays.fill(dist, -1);
        dist[1] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        // --8<-- [end:begin]
        while (!queue.isEmpty()) {
            // --8<-- [start:visit]
            int v = queue.poll();
            for (int w : graph.get(v)) {
                if (dist[w] == -1) {
                    dist[w] = dist[v] + 1;
                    queue.add(w);
                }
            }
            // --8<-- [end:visit]
        }
        // --8<-- [start:count]
        int farthest = 0;
        for (int d : dist) farthest = Math.max(farthest, d);
        int count = 0;
        for (int d : dist) {
            if (d == farthest) count++;
        }
        return count;
        // --8<-- [end:count]
    }
}
