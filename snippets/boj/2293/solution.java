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

        // dp[x]: 지금까지 본 동전으로 x원을 만드는 방법의 수
        // 답에 더해지는 칸은 답보다 크지 않아 int에 들어간다.
        int[] dp = new int[k + 1];
        dp[0] = 1;
        // 동전이 바깥이어야 순서만 다른 것을 또 세지 않는다.
        for (int i = 0; i < n; i++) {
            int coin = Integer.parseInt(br.readLine());
            for (int x = coin; x <= k; x++) {
                dp[x] += dp[x - coin];
            }
        }
        System.out.println(dp[k]);
    }
}
