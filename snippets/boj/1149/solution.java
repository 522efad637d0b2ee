import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int[][] cost = new int[n][3];
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int c = 0; c < 3; c++) {
                cost[i][c] = Integer.parseInt(st.nextToken());
            }
        }

        // dp[i][c]: i번 집을 c색으로 칠할 때,
        // 0번부터 i번 집까지의 최소 비용
        int[][] dp = new int[n][3];
        // --8<-- [start:first]
        dp[0] = cost[0].clone();
        // --8<-- [end:first]
        for (int i = 1; i < n; i++) {
            // --8<-- [start:house]
            // 앞집은 나머지 두 색 가운데 하나다.
            int[] prev = dp[i - 1];
            dp[i][0] = Math.min(prev[1], prev[2]) + cost[i][0];
            dp[i][1] = Math.min(prev[0], prev[2]) + cost[i][1];
            dp[i][2] = Math.min(prev[0], prev[1]) + cost[i][2];
            // --8<-- [end:house]
        }
        // --8<-- [start:answer]
        int[] last = dp[n - 1];
        System.out.println(Math.min(last[0], Math.min(last[1], last[2])));
        // --8<-- [end:answer]
    }
}
