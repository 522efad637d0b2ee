// 정수 삼각형: 칸마다 거기까지 내려오는 가장 큰 합을 저장한다.
class Solution {
    public int solution(int[][] triangle) {
        int n = triangle.length;
        // dp[r][c]: 꼭대기에서 r행 c번 칸까지의 가장 큰 합
        int[][] dp = new int[n][n];
        // --8<-- [start:top]
        dp[0][0] = triangle[0][0];
        // --8<-- [end:top]
        for (int r = 1; r < n; r++) {
            for (int c = 0; c <= r; c++) {
                // 양 끝 칸은 내려오는 길이 하나뿐이다.
                // --8<-- [start:cell]
                int above;
                if (c == 0) {
                    above = dp[r - 1][c];
                } else if (c == r) {
                    above = dp[r - 1][c - 1];
                } else {
                    above = Math.max(dp[r - 1][c - 1], dp[r - 1][c]);
                }
                dp[r][c] = above + triangle[r][c];
                // --8<-- [end:cell]
            }
        }
        // --8<-- [start:answer]
        int answer = 0;
        for (int sum : dp[n - 1]) answer = Math.max(answer, sum);
        return answer;
        // --8<-- [end:answer]
    }
}
