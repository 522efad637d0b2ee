import java.util.Scanner;

public class Main {
    static final int MAX_N = 10;

    public static void main(String[] args) {
        // dp[x]: 합이 x인 식의 수
        // 표는 입력과 상관없으므로 한 번만 만든다.
        int[] dp = new int[MAX_N + 1];
        // --8<-- [start:base]
        dp[1] = 1;
        dp[2] = 2;
        dp[3] = 4;
        // --8<-- [end:base]
        for (int x = 4; x <= MAX_N; x++) {
            // --8<-- [start:cell]
            // 마지막 수가 1, 2, 3인 식을 모은다.
            dp[x] = dp[x - 1] + dp[x - 2] + dp[x - 3];
            // --8<-- [end:cell]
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
