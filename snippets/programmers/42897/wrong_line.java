// 첫 집과 마지막 집이 이웃임을 잊는다.
class Solution {
    int bestInRow(int[] row) {
        int[] dp = new int[row.length];
        dp[0] = row[0];
        dp[1] = Math.max(row[0], row[1]);
        for (int i = 2; i < row.length; i++) {
            dp[i] = Math.max(dp[i - 1], dp[i - 2] + row[i]);
        }
        return dp[row.length - 1];
    }

    public int solution(int[] money) {
        return bestInRow(money);
    }
}
