// 1을 지우지 않는다.
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static boolean[] sieve(int n) {
        boolean[] isPrime = new boolean[n + 1];
        Arrays.fill(isPrime, true);
        isPrime[0] = false;
        for (int p = 2; p * p <= n; p++) {
            if (isPrime[p]) {
                for (int multiple = p * p; multiple <= n; multiple += p) {
                    isPrime[multiple] = false;
                }
            }
        }
        return isPrime;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int m = sc.nextInt();
        int n = sc.nextInt();
        boolean[] isPrime = sieve(n);
        StringBuilder sb = new StringBuilder();
        for (int x = m; x <= n; x++) {
            if (isPrime[x]) {
                sb.append(x).append('\n');
            }
        }
        System.out.print(sb);
    }
}
