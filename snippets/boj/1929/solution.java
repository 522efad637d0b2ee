// 소수 구하기: 에라토스테네스의 체로 소수의 배수를 지운다.
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static boolean[] sieve(int n) {
        // --8<-- [start:prepare]
        boolean[] isPrime = new boolean[n + 1];
        Arrays.fill(isPrime, true);
        isPrime[0] = isPrime[1] = false;
        // --8<-- [end:prepare]
        for (int p = 2; p * p <= n; p++) {
            if (isPrime[p]) {
                // p * p보다 작은 배수는 더 작은 소수가 이미 지웠다.
                // --8<-- [start:erase]
                for (int multiple = p * p; multiple <= n; multiple += p) {
                    isPrime[multiple] = false;
                }
                // --8<-- [end:erase]
            }
        }
        // --8<-- [start:finish]
        return isPrime;
        // --8<-- [end:finish]
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int m = sc.nextInt();
        int n = sc.nextInt();
        boolean[] isPrime = sieve(n);
        // 출력이 8만 줄에 가까우므로 모아서 출력한다.
        StringBuilder sb = new StringBuilder();
        for (int x = m; x <= n; x++) {
            if (isPrime[x]) {
                sb.append(x).append('\n');
            }
        }
        System.out.print(sb);
    }
}
