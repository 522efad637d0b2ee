// 오른쪽 아래 모서리에서도 뺀다.
class Solution {
    public int solution(int[][] board, int[][] skill) {
        int n = board.length, m = board[0].length;
        int[][] diff = new int[n + 1][m + 1];
        for (int[] s : skill) {
            int r1 = s[1], c1 = s[2], r2 = s[3], c2 = s[4];
            int value = s[0] == 1 ? -s[5] : s[5];
            diff[r1][c1] += value;
            diff[r1][c2 + 1] -= value;
            diff[r2 + 1][c1] -= value;
            diff[r2 + 1][c2 + 1] -= value;
        }
        for (int r = 1; r <= n; r++) {
            for (int c = 0; c <= m; c++) diff[r][c] += diff[r - 1][c];
        }
        for (int r = 0; r <= n; r++) {
            for (int c = 1; c <= m; c++) diff[r][c] += diff[r][c - 1];
        }
        int count = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (board[r][c] + diff[r][c] > 0) count++;
            }
        }
        return count;
    }
}
