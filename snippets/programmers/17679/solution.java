class Solution {
    // 블록은 대문자이므로 빈칸은 대문자가 아닌 글자로 둔다.
    static final char EMPTY = '.';

    // --8<-- [start:find]
    boolean[][] find(char[][] grid, int m, int n) {
        boolean[][] marked = new boolean[m][n];
        // (r, c)는 2×2의 왼쪽 위 칸이다.
        for (int r = 0; r < m - 1; r++) {
            for (int c = 0; c < n - 1; c++) {
                char block = grid[r][c];
                if (block == EMPTY) continue;
                if (block == grid[r][c + 1] && block == grid[r + 1][c]
                        && block == grid[r + 1][c + 1]) {
                    marked[r][c] = marked[r][c + 1] = true;
                    marked[r + 1][c] = marked[r + 1][c + 1] = true;
                }
            }
        }
        return marked;
    }
    // --8<-- [end:find]

    int erase(char[][] grid, boolean[][] marked) {
        int count = 0;
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[0].length; c++) {
                if (marked[r][c]) {
                    grid[r][c] = EMPTY;
                    count++;
                }
            }
        }
        return count;
    }

    void drop(char[][] grid, int m, int n) {
        for (int c = 0; c < n; c++) {
            int bottom = m - 1;  // 다음 블록이 놓일 행
            for (int r = m - 1; r >= 0; r--) {
                char block = grid[r][c];
                if (block == EMPTY) continue;
                grid[r][c] = EMPTY;
                grid[bottom][c] = block;
                bottom--;
            }
        }
    }

    // --8<-- [start:rounds]
    public int solution(int m, int n, String[] board) {
        char[][] grid = new char[m][];
        for (int r = 0; r < m; r++) grid[r] = board[r].toCharArray();
        int total = 0;
        while (true) {
            // --8<-- [start:mark]
            boolean[][] marked = find(grid, m, n);
            // --8<-- [end:mark]
            // --8<-- [start:remove]
            int count = erase(grid, marked);
            if (count == 0) return total;
            total += count;
            // --8<-- [end:remove]
            // --8<-- [start:fall]
            drop(grid, m, n);
            // --8<-- [end:fall]
        }
    }
    // --8<-- [end:rounds]
}
