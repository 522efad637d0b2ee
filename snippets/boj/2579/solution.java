import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        // 0번은 점수가 없는 바닥이다.
        int[] score = new int[n + 1];
        for (int i = 1; i <= n; i++) {
            score[i] = Integer.parseInt(br.readLine());
        }

        // dp[i]: i번 계단을 밟고 멈출 때의 최고 점수
        int[] dp = new int[n + 1];
        // --8<-- [start:base]
        dp[1] = score[1];
        if (n >= 2) {
            dp[2] = score[1] + score[2];
        }
        // --8<-- [end:base]
        for (int i = 3; i <= n; i++) {
            // --8<-- [start:cell]
            // i-1번을 건너뛴다.
            int jump = dp[i - 2];
            // i-1번을 밟으려면 i-2번을 건너뛴다.
            int walk = dp[i - 3] + score[i - 1];
            dp[i] = Math.max(jump, walk) + score[i];
            // --8<-- [end:cell]
        }
        System.out.println(dp[n]);
    }
}
