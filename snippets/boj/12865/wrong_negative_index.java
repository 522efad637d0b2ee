// 물건이 들어가지 않는 한도에서도 담아 본다.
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

        int[][] dp = new int[n + 1][limit + 1];
        for (int i = 1; i <= n; i++) {
            st = new StringTokenizer(br.readLine());
            int weight = Integer.parseInt(st.nextToken());
            int value = Integer.parseInt(st.nextToken());
            for (int c = 0; c <= limit; c++) {
                int taken = dp[i - 1][c - weight] + value;
                dp[i][c] = Math.max(dp[i - 1][c], taken);
            }
        }
        System.out.println(dp[n][limit]);
    }
}
