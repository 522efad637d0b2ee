// 아무것도 고르지 않은 경우도 센다.
import java.util.Scanner;

public class Main {
    static int n, target;
    static int[] numbers;

    static int count(int i, int total) {
        if (i == n) return total == target ? 1 : 0;
        int taken = count(i + 1, total + numbers[i]);
        int skipped = count(i + 1, total);
        return taken + skipped;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        target = sc.nextInt();
        numbers = new int[n];
        for (int i = 0; i < n; i++) numbers[i] = sc.nextInt();

        int ways = count(0, 0);
        System.out.println(ways);
    }
}
