import java.util.*;

class Solution {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public int solution(int[][] maps) {
        int n = maps.length, m = maps[0].length;
        // --8<-- [start:begin]
        int[][] dist = new int[n][m];
        for (int[] row : dist) Arrays.fill(row, -1);
        dist[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        // --8<-- [end:begin]
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (maps[nr][nc] == 0 || dist[nr][nc] != -1) continue;
                // --8<-- [start:write]
                dist[nr][nc] = dist[r][c] + 1;
                queue.add(new int[] {nr, nc});
                // --8<-- [end:write]
            }
        }
        // --8<-- [start:answer]
        // 닿지 못했다면 -1이 그대로 남아 있다.
        return dist[n - 1][m - 1];
        // --8<-- [end:answer]
    }
}
