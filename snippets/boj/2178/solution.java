// 미로 탐색: 가까운 칸부터 차례로 거리를 정한다.
import java.io.*;
import java.util.*;

public class Main {
    // --8<-- [start:prepare]
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int fewestCells(String[] maze, int n, int m) {
        // 거리는 1부터라서 0을 미방문으로 쓴다.
        int[][] dist = new int[n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        // --8<-- [start:begin]
        dist[0][0] = 1;
        queue.add(new int[] {0, 0});
        // --8<-- [end:begin]
        // --8<-- [end:prepare]
        // --8<-- [start:search]
        while (!queue.isEmpty()) {
            // --8<-- [start:take]
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            // --8<-- [end:take]
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (maze[nr].charAt(nc) == '0') continue;
                if (dist[nr][nc] != 0) continue;
                // 넣을 때 저장해야 두 번 넣지 않는다.
                // --8<-- [start:write]
                dist[nr][nc] = dist[r][c] + 1;
                queue.add(new int[] {nr, nc});
                // --8<-- [end:write]
            }
        }
        return dist[n - 1][m - 1];
        // --8<-- [end:search]
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        String[] maze = new String[n];
        for (int r = 0; r < n; r++) maze[r] = br.readLine();
        System.out.println(fewestCells(maze, n, m));
    }
}
