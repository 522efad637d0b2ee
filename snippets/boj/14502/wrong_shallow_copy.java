// 바깥 배열만 복사한다.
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

    static int safeArea(int[][] walls) {
        int[][] grid = lab.clone();
        for (int[] wall : walls) grid[wall[0]][wall[1]] = WALL;

        Queue<int[]> queue = new ArrayDeque<>(viruses);
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d], nc = now[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (grid[nr][nc] != EMPTY) continue;
                grid[nr][nc] = VIRUS;
                queue.add(new int[] {nr, nc});
            }
        }

        int safe = 0;
        for (int[] row : grid) {
            for (int value : row) {
                if (value == EMPTY) safe++;
            }
        }
        return safe;
    }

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

        int best = 0;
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
    }
}
