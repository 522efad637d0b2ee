// 스킬마다 직사각형의 칸을 모두 고친다.
class Solution {
    public int solution(int[][] board, int[][] skill) {
        int n = board.length, m = board[0].length;
        int[][] diff = new int[n + 1][m + 1];
        for (int[] s : skill) {
            int r1 = s[1], c1 = s[2], r2 = s[3], c2 = s[4];
            int value = s[0] == 1 ? -s[5] : s[5];
            for (int r = r1; r <= r2; r++) {
                for (int c = c1; c <= c2; c++) diff[r][c] += value;
            }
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
