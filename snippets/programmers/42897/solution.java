import java.util.Arrays;

class Solution {
    int bestInRow(int[] row) {
        // --8<-- [start:first]
        int[] dp = new int[row.length];
        dp[0] = row[0];
        dp[1] = Math.max(row[0], row[1]);
        // --8<-- [end:first]
        for (int i = 2; i < row.length; i++) {
            // --8<-- [start:choose]
            dp[i] = Math.max(dp[i - 1], dp[i - 2] + row[i]);
            // --8<-- [end:choose]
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
