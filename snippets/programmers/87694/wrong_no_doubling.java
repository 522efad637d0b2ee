// 정수 좌표의 점만 칸으로 만든다.
import java.util.*;

class Solution {
    static final int SIZE = 102;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public int solution(int[][] rectangle, int characterX, int characterY,
                        int itemX, int itemY) {
        boolean[][] road = new boolean[SIZE][SIZE];
        for (int[] rect : rectangle) {
            int x1 = rect[0], y1 = rect[1], x2 = rect[2], y2 = rect[3];
            for (int x = x1; x <= x2; x++) {
                for (int y = y1; y <= y2; y++) road[x][y] = true;
            }
        }
        for (int[] rect : rectangle) {
            int x1 = rect[0], y1 = rect[1], x2 = rect[2], y2 = rect[3];
            for (int x = x1 + 1; x < x2; x++) {
                for (int y = y1 + 1; y < y2; y++) road[x][y] = false;
            }
        }

        int[][] dist = new int[SIZE][SIZE];
        for (int[] row : dist) Arrays.fill(row, -1);
        dist[characterX][characterY] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {characterX, characterY});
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
        return dist[itemX][itemY];
    }
}
