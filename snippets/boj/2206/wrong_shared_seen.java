// 어느 층에서든 방문한 칸에는 가지 않는다.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int fewestCells(String[] wall, int n, int m) {
        int[][][] dist = new int[2][n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        dist[0][0][0] = 1;
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            int r = state[0], c = state[1], broken = state[2];
            if (r == n - 1 && c == m - 1) return dist[broken][r][c];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                int nb = broken + (wall[nr].charAt(nc) - '0');
                if (nb <= 1 && dist[0][nr][nc] == 0 && dist[1][nr][nc] == 0) {
                    dist[nb][nr][nc] = dist[broken][r][c] + 1;
                    queue.add(new int[] {nr, nc, nb});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        String[] wall = new String[n];
        for (int r = 0; r < n; r++) wall[r] = br.readLine();
        System.out.println(fewestCells(wall, n, m));
    }
}
