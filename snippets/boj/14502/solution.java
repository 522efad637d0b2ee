// 연구소: 벽 세 개를 세우는 방법마다 BFS로 바이러스를 퍼뜨려 본다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int EMPTY = 0, WALL = 1, VIRUS = 2;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int n, m;
    static int[][] lab;
    static List<int[]> viruses = new ArrayList<>();

    // --8<-- [start:safe_area]
    static int safeArea(int[][] walls) {
        // --8<-- [start:build]
        // lab.clone()은 행을 복사하지 않으므로 행마다 복사한다.
        int[][] grid = new int[n][];
        for (int r = 0; r < n; r++) grid[r] = lab[r].clone();
        for (int[] wall : walls) grid[wall[0]][wall[1]] = WALL;
        // --8<-- [end:build]

        Queue<int[]> queue = new ArrayDeque<>(viruses);
        // --8<-- [start:spread]
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d], nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (grid[nr][nc] != EMPTY) continue;
                // 바이러스로 바꾸는 것이 방문 처리다.
                grid[nr][nc] = VIRUS;
                queue.add(new int[] {nr, nc});
            }
        }
        // --8<-- [end:spread]

        int safe = 0;
        for (int[] row : grid) {
            for (int value : row) {
                if (value == EMPTY) safe++;
            }
        }
        return safe;
    }
    // --8<-- [end:safe_area]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        lab = new int[n][m];
        List<int[]> empties = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < m; c++) {
                lab[r][c] = Integer.parseInt(st.nextToken());
                if (lab[r][c] == EMPTY) empties.add(new int[] {r, c});
                if (lab[r][c] == VIRUS) viruses.add(new int[] {r, c});
            }
        }

        // --8<-- [start:best_area]
        int best = 0;
        // i < j < k로 고르면 같은 세 칸이 한 번만 나온다.
        for (int i = 0; i < empties.size(); i++) {
            for (int j = i + 1; j < empties.size(); j++) {
                for (int k = j + 1; k < empties.size(); k++) {
                    int[][] walls = {
                        empties.get(i), empties.get(j), empties.get(k)
                    };
                    best = Math.max(best, safeArea(walls));
                }
            }
        }
        System.out.println(best);
        // --8<-- [end:best_area]
    }
}
