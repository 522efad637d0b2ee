// N-Queen: 열과 두 대각선의 사용 여부를 적으며 한 행씩 놓는다.
import java.util.Scanner;

public class Main {
    static int n;
    static boolean[] col, up, down;

    static int place(int r) {
        if (r == n) return 1;
        int ways = 0;
        for (int c = 0; c < n; c++) {
            // r - c는 음수일 수 있어 n - 1을 더한다.
            int d = r - c + n - 1;
            if (col[c] || up[r + c] || down[d]) continue;
            col[c] = up[r + c] = down[d] = true;
            ways += place(r + 1);
            // 퀸을 치우고 다음 열을 본다.
            col[c] = up[r + c] = down[d] = false;
        }
        return ways;
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        col = new boolean[n];
        // 대각선은 방향마다 2n - 1개다.
        up = new boolean[2 * n - 1];
        down = new boolean[2 * n - 1];
        System.out.println(place(0));
    }
}
