// 벽 부수고 이동하기: (칸, 부순 횟수)를 정점으로 BFS를 한다.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int fewestCells(String[] wall, int n, int m) {
        // --8<-- [start:prepare]
        // dist[부순 횟수][행][열]. 0은 미방문이다.
        int[][][] dist = new int[2][n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        // --8<-- [start:begin]
        dist[0][0][0] = 1;
        queue.add(new int[] {0, 0, 0});
        // --8<-- [end:begin]
        // --8<-- [end:prepare]
        // --8<-- [start:search]
        // --8<-- [start:fewest_cells]
        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            int r = state[0], c = state[1], broken = state[2];
            // 어느 층으로 도착해도 된다.
            if (r == n - 1 && c == m - 1) return dist[broken][r][c];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                // --8<-- [start:write]
                // 벽은 1이라 더하면 부순 횟수가 된다.
                int nb = broken + (wall[nr].charAt(nc) - '0');
                if (nb <= 1 && dist[nb][nr][nc] == 0) {
                    dist[nb][nr][nc] = dist[broken][r][c] + 1;
                    queue.add(new int[] {nr, nc, nb});
                }
                // --8<-- [end:write]
            }
        }
        return -1;
        // --8<-- [end:fewest_cells]
        // --8<-- [end:search]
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
