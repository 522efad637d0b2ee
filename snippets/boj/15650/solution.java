// N과 M (2): 마지막으로 고른 수보다 큰 수만 고른다.
import java.util.Scanner;

public class Main {
    static int n, m;
    static int[] path;
    static StringBuilder out = new StringBuilder();

    // --8<-- [start:extend]
    static void extend(int depth, int start) {
        if (depth == m) {
            // --8<-- [start:record]
            for (int x : path) out.append(x).append(' ');
            out.append('\n');
            return;
            // --8<-- [end:record]
        }
        for (int x = start; x <= n; x++) {
            path[depth] = x;
            // 다음 자리는 방금 고른 수의 다음부터다.
            extend(depth + 1, x + 1);
        }
    }
    // --8<-- [end:extend]

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        path = new int[m];
        extend(0, 1);
        System.out.print(out);
    }
}
