// 계단이 하나일 때도 2번 칸을 채운다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int[] score = new int[n + 1];
        for (int i = 1; i <= n; i++) {
            score[i] = Integer.parseInt(br.readLine());
        }

        int[] dp = new int[n + 1];
        dp[1] = score[1];
        dp[2] = score[1] + score[2];
        for (int i = 3; i <= n; i++) {
            int jump = dp[i - 2];
            int walk = dp[i - 3] + score[i - 1];
            dp[i] = Math.max(jump, walk) + score[i];
        }
        System.out.println(dp[n]);
    }
}
