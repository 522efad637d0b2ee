// 첫 행과 첫 열을 모두 1로 채운다.
class Solution {
    static final int MOD = 1_000_000_007;

    public int solution(int m, int n, int[][] puddles) {
        boolean[][] water = new boolean[n + 1][m + 1];
        for (int[] puddle : puddles) {
            int x = puddle[0], y = puddle[1];
            water[y][x] = true; // x가 열, y가 행이다.
        }
        int[][] dp = new int[n + 1][m + 1];
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= m; c++) {
                if ((r == 1 || c == 1) && !water[r][c]) {
                    dp[r][c] = 1;
                } else if (!water[r][c]) {
                    dp[r][c] = (dp[r - 1][c] + dp[r][c - 1]) % MOD;
                }
            }
        }
        return dp[n][m];
    }
}
