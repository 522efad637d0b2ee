import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int limit = Integer.parseInt(st.nextToken());

        // dp[i][c]: i번 물건까지 쓰고 한도가 c일 때의 최대 가치
        int[][] dp = new int[n + 1][limit + 1];
        for (int i = 1; i <= n; i++) {
            st = new StringTokenizer(br.readLine());
            int weight = Integer.parseInt(st.nextToken());
            int value = Integer.parseInt(st.nextToken());
            for (int c = 0; c <= limit; c++) {
                // --8<-- [start:cell]
                if (c < weight) {
                    // 못 담아도 앞의 물건은 남는다.
                    dp[i][c] = dp[i - 1][c];
                } else {
                    int taken = dp[i - 1][c - weight] + value;
                    dp[i][c] = Math.max(dp[i - 1][c], taken);
                }
                // --8<-- [end:cell]
            }
        }
        System.out.println(dp[n][limit]);
    }
}
