// 틀린 풀이: 방금 넣은 칸부터 꺼낸다.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int fewestCells(String[] maze, int n, int m) {
        // 거리는 1부터라서 0을 미방문으로 쓴다.
        int[][] dist = new int[n][m];
        Deque<int[]> queue = new ArrayDeque<>();
        dist[0][0] = 1;
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.pollLast();
            int r = cell[0], c = cell[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (maze[nr].charAt(nc) == '0') continue;
                if (dist[nr][nc] != 0) continue;
                // 넣을 때 저장해야 두 번 넣지 않는다.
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
