// dp[1]을 둘째 집의 돈으로 둔다.
import java.util.Arrays;

class Solution {
    int bestInRow(int[] row) {
        int[] dp = new int[row.length];
        dp[0] = row[0];
        dp[1] = row[1];
        for (int i = 2; i < row.length; i++) {
            dp[i] = Math.max(dp[i - 1], dp[i - 2] + row[i]);
        }
        return dp[row.length - 1];
    }

    public int solution(int[] money) {
        int n = money.length;
        int withoutLast = bestInRow(Arrays.copyOfRange(money, 0, n - 1));
        int withoutFirst = bestInRow(Arrays.copyOfRange(money, 1, n));
        return Math.max(withoutLast, withoutFirst);
    }
}
