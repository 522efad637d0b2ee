import java.util.Arrays;

class Solution {
    static final int INF = 1_000_000_000;

    public int solution(String[] arr) {
        int n = arr.length / 2 + 1;
        int[][] high = new int[n][n];
        int[][] low = new int[n][n];
        for (int[] row : high) Arrays.fill(row, -INF);
        for (int[] row : low) Arrays.fill(row, INF);
        // --8<-- [start:single]
        for (int i = 0; i < n; i++) {
            high[i][i] = low[i][i] = Integer.parseInt(arr[2 * i]);
        }
        // --8<-- [end:single]
        for (int length = 2; length <= n; length++) {
            for (int i = 0; i + length <= n; i++) {
                int j = i + length - 1;
                for (int k = i; k < j; k++) {
                    // --8<-- [start:split]
                    int big, small;
                    if (arr[2 * k + 1].equals("+")) {
                        big = high[i][k] + high[k + 1][j];
                        small = low[i][k] + low[k + 1][j];
                    } else {
                        big = high[i][k] - low[k + 1][j];
                        small = low[i][k] - high[k + 1][j];
                    }
                    high[i][j] = Math.max(high[i][j], big);
                    low[i][j] = Math.min(low[i][j], small);
                    // --8<-- [end:split]
                }
            }
        }
        return high[0][n - 1];
    }
}
