// n에 맞춰 만든 표에 초깃값 셋을 넣는다.
import java.util.Scanner;

public class Main {
    static int[] countWays(int n) {
        int[] dp = new int[n + 1];
        dp[1] = 1;
        dp[2] = 2;
        dp[3] = 4;
        for (int x = 4; x <= n; x++) {
            dp[x] = dp[x - 1] + dp[x - 2] + dp[x - 3];
        }
        return dp;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < t; i++) {
            int n = sc.nextInt();
            sb.append(countWays(n)[n]).append('\n');
        }
        System.out.print(sb);
    }
}
