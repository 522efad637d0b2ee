// 오른쪽과 아래로만 움직인다.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {1, 0};
    static final int[] DC = {0, 1};

    static int fewestCells(String[] maze, int n, int m) {
        int[][] dist = new int[n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        dist[0][0] = 1;
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            for (int d = 0; d < 2; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (maze[nr].charAt(nc) == '0') continue;
                if (dist[nr][nc] != 0) continue;
                dist[nr][nc] = dist[r][c] + 1;
                queue.add(new int[] {nr, nc});
            }
        }
        return dist[n - 1][m - 1];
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
