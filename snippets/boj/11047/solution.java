import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        // 읽을 수가 12개 이하라 Scanner로 충분하다.
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        int[] coins = new int[n];
        for (int i = 0; i < n; i++) {
            coins[i] = sc.nextInt();
        }

        int count = 0;
        // 입력이 오름차순이므로 뒤에서부터 본다.
        for (int i = n - 1; i >= 0; i--) {
            // --8<-- [start:pay]
            // k보다 큰 동전은 몫이 0이라 그냥 지나간다.
            count += k / coins[i];
            k %= coins[i];
            // --8<-- [end:pay]
        }
        System.out.println(count);
    }
}
