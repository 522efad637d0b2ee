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
        int k = Integer.parseInt(st.nextToken());
        int[] coins = new int[n];
        for (int i = 0; i < n; i++) {
            coins[i] = Integer.parseInt(br.readLine());
        }

        // dp[x]: 지금까지 본 동전으로 x원을 만드는 방법의 수
        // 답에 더해지는 칸은 답보다 크지 않아 int에 들어간다.
        int[] dp = new int[k + 1];
        // --8<-- [start:base]
        dp[0] = 1;
        // --8<-- [end:base]
        // 동전이 바깥이어야 순서만 다른 것을 또 세지 않는다.
        for (int coin : coins) {
            // --8<-- [start:coin]
            for (int x = coin; x <= k; x++) {
                dp[x] += dp[x - coin];
            }
            // --8<-- [end:coin]
        }
        System.out.println(dp[k]);
    }
}
