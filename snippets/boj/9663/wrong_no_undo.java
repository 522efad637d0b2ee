// 돌아온 뒤에 퀸의 표시를 지우지 않는다.
import java.util.Scanner;

public class Main {
    static int n;
    static boolean[] col, up, down;

    static int place(int r) {
        if (r == n) return 1;
        int ways = 0;
        int width = r == 0 ? (n + 1) / 2 : n;
        for (int c = 0; c < width; c++) {
            int d = r - c + n - 1;
            if (col[c] || up[r + c] || down[d]) continue;
            col[c] = up[r + c] = down[d] = true;
            int found = place(r + 1);
            if (r == 0 && c != n - 1 - c) found *= 2;
            ways += found;
        }
        return ways;
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        col = new boolean[n];
        up = new boolean[2 * n - 1];
        down = new boolean[2 * n - 1];
        System.out.println(place(0));
    }
}
