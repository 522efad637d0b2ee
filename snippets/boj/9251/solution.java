import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        String a = br.readLine();
        String b = br.readLine();
        int n = a.length();
        int m = b.length();

        // 0행과 0열은 빈 접두사의 자리다.
        int[][] dp = new int[n + 1][m + 1];
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                if (a.charAt(i - 1) == b.charAt(j - 1)) {
                    // --8<-- [start:same]
                    // 짝지은 둘은 다시 못 쓴다.
                    dp[i][j] = dp[i - 1][j - 1] + 1;
                    // --8<-- [end:same]
                } else {
                    // --8<-- [start:differ]
                    // 적어도 하나는 버려야 한다.
                    dp[i][j] = Math.max(dp[i - 1][j], dp[i][j - 1]);
                    // --8<-- [end:differ]
                }
            }
        }
        System.out.println(dp[n][m]);
    }
}
