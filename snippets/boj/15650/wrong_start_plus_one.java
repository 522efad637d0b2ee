// 고른 수가 아니라 start에 1을 더한다.
import java.util.Scanner;

public class Main {
    static int n, m;
    static int[] path;
    static StringBuilder out = new StringBuilder();

    static void extend(int depth, int start) {
        if (depth == m) {
            for (int x : path) out.append(x).append(' ');
            out.append('\n');
            return;
        }
        for (int x = start; x <= n; x++) {
            path[depth] = x;
            extend(depth + 1, start + 1);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        path = new int[m];
        extend(0, 1);
        System.out.print(out);
    }
}
