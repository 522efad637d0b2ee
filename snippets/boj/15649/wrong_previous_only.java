// 바로 앞의 수와만 비교한다.
import java.util.Scanner;

public class Main {
    static int n, m;
    static int[] path;
    static boolean[] used;
    static StringBuilder out = new StringBuilder();

    static void extend(int depth) {
        if (depth == m) {
            for (int x : path) out.append(x).append(' ');
            out.append('\n');
            return;
        }
        for (int x = 1; x <= n; x++) {
            if (depth > 0 && path[depth - 1] == x) continue;
            used[x] = true;
            path[depth] = x;
            extend(depth + 1);
            used[x] = false;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        path = new int[m];
        used = new boolean[n + 1];
        extend(0);
        System.out.print(out);
    }
}
