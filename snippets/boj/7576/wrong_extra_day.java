// 처음부터 익은 토마토를 1일째로 센다.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int n, m;
    static int[][] box, dist;

    static void spread(Queue<int[]> queue) {
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (box[nr][nc] == 0 && dist[nr][nc] == -1) {
                    dist[nr][nc] = dist[r][c] + 1;
                    queue.add(new int[] {nr, nc});
                }
            }
        }
    }

    static int countDays() {
        dist = new int[n][m];
        for (int[] row : dist) Arrays.fill(row, -1);
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (box[r][c] == 1) {
                    dist[r][c] = 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        spread(queue);

        int days = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (box[r][c] == 0 && dist[r][c] == -1) return -1;
                days = Math.max(days, dist[r][c]);
            }
        }
        return days;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        m = Integer.parseInt(st.nextToken());
        n = Integer.parseInt(st.nextToken());
        box = new int[n][m];
        for (int r = 0; r < n; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < m; c++) {
                box[r][c] = Integer.parseInt(st.nextToken());
            }
        }
        System.out.println(countDays());
    }
}
