// 토마토: 익은 칸을 모두 큐에 넣고 BFS를 한 번만 한다.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int n, m;
    static int[][] box, dist;

    // --8<-- [start:spread]
    static void spread(Queue<int[]> queue) {
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (box[nr][nc] == 0 && dist[nr][nc] == -1) {
                    // --8<-- [start:write]
                    dist[nr][nc] = dist[r][c] + 1;
                    queue.add(new int[] {nr, nc});
                    // --8<-- [end:write]
                }
            }
        }
    }
    // --8<-- [end:spread]

    static int countDays() {
        // --8<-- [start:prepare]
        dist = new int[n][m];
        // 0일째도 있으므로 미방문은 -1이다.
        for (int[] row : dist) Arrays.fill(row, -1);
        Queue<int[]> queue = new ArrayDeque<>();
        // --8<-- [start:begin]
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (box[r][c] == 1) {
                    dist[r][c] = 0;
                    queue.add(new int[] {r, c});
                }
            }
        }
        // --8<-- [end:begin]
        // 출발점을 다 넣은 뒤에 탐색을 시작한다.
        spread(queue);
        // --8<-- [end:prepare]

        // --8<-- [start:answer]
        // --8<-- [start:count_days]
        int days = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                // 빈칸도 dist가 -1이므로 토마토인지 함께 본다.
                if (box[r][c] == 0 && dist[r][c] == -1) return -1;
                days = Math.max(days, dist[r][c]);
            }
        }
        return days;
        // --8<-- [end:count_days]
        // --8<-- [end:answer]
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        // 열의 수가 먼저, 행의 수가 나중이다.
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
