// 3으로 나누어지면 2로는 나누어 보지 않는다.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();

        int[] dp = new int[n + 1];
        for (int x = 2; x <= n; x++) {
            int best = dp[x - 1];
            if (x % 3 == 0) {
                best = Math.min(best, dp[x / 3]);
            } else if (x % 2 == 0) {
                best = Math.min(best, dp[x / 2]);
            }
            dp[x] = best + 1;
        }
        System.out.println(dp[n]);
    }
}
