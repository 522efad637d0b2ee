// s[i][j]만 더하고 s[j][i]는 빠뜨린다.
import java.util.Scanner;

public class Main {
    static int n;
    static int[][] s;
    static boolean[] picked;
    static int best = Integer.MAX_VALUE;

    static int score(boolean side) {
        int total = 0;
        for (int i = 0; i < n; i++) {
            if (picked[i] != side) continue;
            for (int j = i + 1; j < n; j++) {
                if (picked[j] == side) total += s[i][j];
            }
        }
        return total;
    }

    static void pick(int count, int start) {
        if (count == n / 2) {
            best = Math.min(best, Math.abs(score(true) - score(false)));
            return;
        }
        for (int i = start; i < n; i++) {
            picked[i] = true;
            pick(count + 1, i + 1);
            picked[i] = false;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        s = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) s[i][j] = sc.nextInt();
        }
        picked = new boolean[n];
        picked[0] = true;
        pick(1, 1);
        System.out.println(best);
    }
}
