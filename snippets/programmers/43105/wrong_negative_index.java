// 왼쪽 끝 칸을 따로 다루지 않는다.
class Solution {
    public int solution(int[][] triangle) {
        int n = triangle.length;
        int[][] dp = new int[n][n];
        dp[0][0] = triangle[0][0];
        for (int r = 1; r < n; r++) {
            for (int c = 0; c <= r; c++) {
                int above;
                if (c == r) {
                    above = dp[r - 1][c - 1];
                } else {
                    above = Math.max(dp[r - 1][c - 1], dp[r - 1][c]);
                }
                dp[r][c] = above + triangle[r][c];
            }
        }
        int answer = 0;
        for (int sum : dp[n - 1]) answer = Math.max(answer, sum);
        return answer;
    }
}
