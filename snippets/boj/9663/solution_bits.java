// N-Queen: 다음 행에서 공격받는 칸을 정수 세 개로 들고 내려간다.
import java.util.Scanner;

public class Main {
    // --8<-- [start:place]
    static int place(int full, int cols, int left, int right) {
        // 열이 다 찼으면 퀸 N개를 모두 놓은 것이다.
        if (cols == full) return 1;
        int ways = 0;
        // --8<-- [start:free]
        int free = full & ~(cols | left | right);
        // --8<-- [end:free]
        while (free != 0) {
            // 가장 낮은 1 비트를 꺼낸다.
            int bit = free & -free;
            free ^= bit;
            // 대각선은 한 행마다 한 칸씩 밀린다.
            ways += place(
                full, cols | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        return ways;
    }
    // --8<-- [end:place]

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int full = (1 << n) - 1;
        int total = 0;
        for (int col = 0; col < (n + 1) / 2; col++) {
            int bit = 1 << col;
            int ways = place(full, bit, bit << 1, bit >> 1);
            // 가운데 열은 뒤집어도 제자리다.
            total += col == n - 1 - col ? ways : 2 * ways;
        }
        System.out.println(total);
    }
}
