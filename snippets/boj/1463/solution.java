import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        // 수 하나만 읽으므로 Scanner로 충분하다.
        int n = new Scanner(System.in).nextInt();

        // dp[x]: x를 1로 만드는 최소 횟수. dp[1]은 0이다.
        int[] dp = new int[n + 1];
        for (int x = 2; x <= n; x++) {
            // --8<-- [start:cell]
            int best = dp[x - 1];
            if (x % 3 == 0) {
                best = Math.min(best, dp[x / 3]);
            }
            // 6의 배수는 두 나눗셈을 다 해 본다.
            if (x % 2 == 0) {
                best = Math.min(best, dp[x / 2]);
            }
            dp[x] = best + 1;
            // --8<-- [end:cell]
        }
        System.out.println(dp[n]);
    }
}
