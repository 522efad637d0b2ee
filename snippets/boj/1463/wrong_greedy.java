// 나눌 수 있으면 무조건 나눈다.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();

        int[] dp = new int[n + 1];
        for (int x = 2; x <= n; x++) {
            int best;
            if (x % 3 == 0) {
                best = dp[x / 3];
            } else if (x % 2 == 0) {
                best = dp[x / 2];
            } else {
                best = dp[x - 1];
            }
            dp[x] = best + 1;
        }
        System.out.println(dp[n]);
    }
}
