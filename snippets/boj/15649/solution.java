// N과 M (1): 안 쓴 수를 한 자리씩 고르고, 돌아오면 되돌린다.
import java.util.Scanner;

public class Main {
    static int n, m;
    static int[] path;
    static boolean[] used;
    // 4만 줄까지 나오므로 모아서 한 번에 출력한다.
    static StringBuilder out = new StringBuilder();

    // --8<-- [start:extend]
    static void extend(int depth) {
        // --8<-- [start:record]
        if (depth == m) {
            for (int x : path) out.append(x).append(' ');
            out.append('\n');
            return;
        }
        // --8<-- [end:record]
        for (int x = 1; x <= n; x++) {
            if (used[x]) continue;
            used[x] = true;
            path[depth] = x;
            extend(depth + 1);
            // path[depth]는 다음 후보가 덮어쓰므로 표시만 지운다.
            used[x] = false;
        }
    }
    // --8<-- [end:extend]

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
