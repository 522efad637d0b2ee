// 거꾸로 도는 반복이 0번 동전 앞에서 끝난다.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        int[] coins = new int[n];
        for (int i = 0; i < n; i++) {
            coins[i] = sc.nextInt();
        }

        int count = 0;
        for (int i = n - 1; i > 0; i--) {
            count += k / coins[i];
            k %= coins[i];
        }
        System.out.println(count);
    }
}
