// 수 하나뿐인 식 3을 세지 않는다.
import java.util.Scanner;

public class Main {
    static final int MAX_N = 10;

    public static void main(String[] args) {
        int[] dp = new int[MAX_N + 1];
        dp[1] = 1;
        dp[2] = 2;
        dp[3] = 3;
        for (int x = 4; x <= MAX_N; x++) {
            dp[x] = dp[x - 1] + dp[x - 2] + dp[x - 3];
        }

        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < t; i++) {
            int n = sc.nextInt();
            sb.append(dp[n]).append('\n');
        }
        System.out.print(sb);
    }
}
