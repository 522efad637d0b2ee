// 돌아온 뒤에 사용 표시를 지우지 않는다.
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
            if (used[x]) continue;
            used[x] = true;
            path[depth] = x;
            extend(depth + 1);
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
