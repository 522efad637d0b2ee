import java.util.*;

class Solution {
    // 늘린 좌표는 100까지이고, 그 이웃인 101도 읽는다.
    static final int SIZE = 102;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public int solution(int[][] rectangle, int characterX, int characterY,
                        int itemX, int itemY) {
        boolean[][] road = new boolean[SIZE][SIZE];
        for (int[] rect : rectangle) {
            int x1 = rect[0], y1 = rect[1], x2 = rect[2], y2 = rect[3];
            // --8<-- [start:paint]
            for (int x = 2 * x1; x <= 2 * x2; x++) {
                for (int y = 2 * y1; y <= 2 * y2; y++) road[x][y] = true;
            }
            // --8<-- [end:paint]
        }
        for (int[] rect : rectangle) {
            int x1 = rect[0], y1 = rect[1], x2 = rect[2], y2 = rect[3];
            // --8<-- [start:erase]
            for (int x = 2 * x1 + 1; x < 2 * x2; x++) {
                for (int y = 2 * y1 + 1; y < 2 * y2; y++) road[x][y] = false;
            }
            // --8<-- [end:erase]
        }

        int[][] dist = new int[SIZE][SIZE];
        for (int[] row : dist) Arrays.fill(row, -1);
        dist[2 * characterX][2 * characterY] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {2 * characterX, 2 * characterY});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int x = cell[0], y = cell[1];
            for (int d = 0; d < 4; d++) {
                int nx = x + DR[d], ny = y + DC[d];
                if (road[nx][ny] && dist[nx][ny] == -1) {
                    dist[nx][ny] = dist[x][y] + 1;
                    queue.add(new int[] {nx, ny});
                }
            }
        }
        // --8<-- [start:answer]
        return dist[2 * itemX][2 * itemY] / 2;
        // --8<-- [end:answer]
    }
}
