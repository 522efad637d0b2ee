import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int[] a = new int[n];
        for (int i = 0; i < n; i++) {
            a[i] = Integer.parseInt(st.nextToken());
        }

        // dp[i]: a[i]에서 끝나는 구간의 최대 합
        int[] dp = new int[n];
        // --8<-- [start:first]
        dp[0] = a[0];
        // --8<-- [end:first]
        for (int i = 1; i < n; i++) {
            // --8<-- [start:cell]
            // 앞 구간에 잇거나, 새로 시작한다.
            dp[i] = Math.max(dp[i - 1] + a[i], a[i]);
            // --8<-- [end:cell]
        }
        // --8<-- [start:answer]
        // 답이 음수일 수 있어 0에서 시작하면 안 된다.
        int best = dp[0];
        for (int total : dp) best = Math.max(best, total);
        System.out.println(best);
        // --8<-- [end:answer]
    }
}
