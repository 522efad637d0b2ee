// r - c를 그대로 인덱스로 쓴다.
import java.util.Scanner;

public class Main {
    static int n;
    static boolean[] col, up, down;

    static int place(int r) {
        if (r == n) return 1;
        int ways = 0;
        int width = r == 0 ? (n + 1) / 2 : n;
        for (int c = 0; c < width; c++) {
            int d = r - c;
            if (col[c] || up[r + c] || down[d]) continue;
            col[c] = up[r + c] = down[d] = true;
            int found = place(r + 1);
            if (r == 0 && c != n - 1 - c) found *= 2;
            ways += found;
            col[c] = up[r + c] = down[d] = false;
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
