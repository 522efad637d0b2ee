// 격자 시뮬레이션의 뼈대: 이동, 동시 갱신, 회전, 중력, 주기.
import java.util.*;

public class Main {
    // --8<-- [start:walk]
    // 북, 동, 남, 서. 번호가 1 늘면 우회전이다.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static boolean inside(int[][] grid, int r, int c) {
        int n = grid.length, m = grid[0].length;
        return 0 <= r && r < n && 0 <= c && c < m;
    }

    static int[][] spiral(int n, int m) {
        int[][] grid = new int[n][m];
        int r = 0, c = 0, d = 1;
        for (int number = 1; number <= n * m; number++) {
            grid[r][c] = number;
            // --8<-- [start:look]
            // 옮기기 전에 갈 칸부터 따져 본다.
            int nr = r + DR[d], nc = c + DC[d];
            if (!inside(grid, nr, nc) || grid[nr][nc] != 0) {
                d = (d + 1) % 4;
            }
            // --8<-- [end:look]
            r += DR[d];
            c += DC[d];
        }
        return grid;
    }
    // --8<-- [end:walk]

    // --8<-- [start:spread]
    static int[][] spread(int[][] old) {
        // old에서만 읽고 next에만 쓴다.
        int[][] next = new int[old.length][];
        for (int r = 0; r < old.length; r++) next[r] = old[r].clone();
        for (int r = 0; r < old.length; r++) {
            for (int c = 0; c < old[0].length; c++) {
                // --8<-- [start:cell]
                for (int d = 0; d < 4; d++) {
                    int nr = r + DR[d], nc = c + DC[d];
                    if (inside(old, nr, nc) && old[nr][nc] == 1) {
                        next[r][c] = 1;
                    }
                }
                // --8<-- [end:cell]
            }
        }
        return next;
    }
    // --8<-- [end:spread]

    // --8<-- [start:rotate]
    static int[][] rotate(int[][] grid) {
        int n = grid.length, m = grid[0].length;
        // N행 M열을 돌리면 M행 N열이 된다.
        int[][] turned = new int[m][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                turned[c][n - 1 - r] = grid[r][c];
            }
        }
        return turned;
    }
    // --8<-- [end:rotate]

    // --8<-- [start:drop]
    // 0이 빈칸일 때 블록을 아래로 떨어뜨린다.
    static void drop(int[][] grid) {
        int n = grid.length, m = grid[0].length;
        for (int c = 0; c < m; c++) {
            int bottom = n - 1;  // 다음 블록이 놓일 행
            for (int r = n - 1; r >= 0; r--) {
                int block = grid[r][c];
                if (block == 0) continue;
                // r과 bottom이 같을 수 있어 먼저 비운다.
                grid[r][c] = 0;
                grid[bottom][c] = block;
                bottom--;
            }
        }
    }
    // --8<-- [end:drop]

    // --8<-- [start:state_after]
    // 한 단계. 문제의 규칙으로 바꿔 쓴다.
    static int advance(int state) {
        return state * state % 100;
    }

    static int stateAfter(int state, long steps) {
        List<Integer> history = new ArrayList<>();
        Map<Integer, Integer> seen = new HashMap<>();
        for (int now = 0; now < steps; now++) {
            if (seen.containsKey(state)) {
                int start = seen.get(state);
                int period = now - start;
                return history.get(start + (int) ((steps - start) % period));
            }
            seen.put(state, now);
            history.add(state);
            state = advance(state);
        }
        return state;
    }
    // --8<-- [end:state_after]

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        for (int[] row : rotate(spiral(n, m))) {
            System.out.println(Arrays.toString(row));
        }
        int[][] fire = new int[n][m];
        fire[0][0] = 1;
        fire = spread(fire);
        drop(fire);
        for (int[] row : fire) System.out.println(Arrays.toString(row));
        System.out.println(stateAfter(2, in.nextLong()));
    }
}
