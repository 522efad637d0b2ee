// 부분수열의 합: 수마다 넣는 경우와 건너뛰는 경우로 나눈다.
import java.util.Scanner;

public class Main {
    static int n, target;
    static int[] numbers;

    // --8<-- [start:count]
    // 합의 절댓값은 200만 이하라서 int에 들어간다.
    static int count(int i, int total) {
        // --8<-- [start:check]
        // 모든 수를 정한 뒤에만 합을 확인한다.
        if (i == n) return total == target ? 1 : 0;
        // --8<-- [end:check]
        int taken = count(i + 1, total + numbers[i]);
        int skipped = count(i + 1, total);
        return taken + skipped;
    }
    // --8<-- [end:count]

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        target = sc.nextInt();
        numbers = new int[n];
        for (int i = 0; i < n; i++) numbers[i] = sc.nextInt();

        int ways = count(0, 0);
        // 아무것도 고르지 않은 경우도 합이 0이다.
        if (target == 0) ways--;
        System.out.println(ways);
    }
}
