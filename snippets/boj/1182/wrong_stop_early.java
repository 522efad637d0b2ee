// 합이 S가 되면 바로 돌아간다.
import java.util.Scanner;

public class Main {
    static int n, target;
    static int[] numbers;

    static int count(int i, int total) {
        if (i == n || total == target) return total == target ? 1 : 0;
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
        if (target == 0) ways--;
        System.out.println(ways);
    }
}
