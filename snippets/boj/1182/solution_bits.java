// 부분수열의 합: 정수의 비트로 어느 수를 골랐는지 나타낸다.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int target = sc.nextInt();
        int[] numbers = new int[n];
        for (int i = 0; i < n; i++) numbers[i] = sc.nextInt();

        int ways = 0;
        // 0은 공집합이므로 1부터 센다.
        for (int mask = 1; mask < (1 << n); mask++) {
            int total = 0;
            for (int i = 0; i < n; i++) {
                // !=가 &보다 먼저 계산되므로 괄호로 묶는다.
                if ((mask & (1 << i)) != 0) total += numbers[i];
            }
            if (total == target) ways++;
        }
        System.out.println(ways);
    }
}
