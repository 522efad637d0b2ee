public class Main {
    static final int N = 13;
    static boolean[] column = new boolean[N], rising = new boolean[2 * N], falling = new boolean[2 * N];

    static int place(int row) {
        if (row == N) return 1;
        int ways = 0;
        for (int at = 0; at < N; at++) {
            if (column[at] || rising[row + at] || falling[row - at + N]) continue;
            column[at] = rising[row + at] = falling[row - at + N] = true;
            ways += place(row + 1);
            column[at] = rising[row + at] = falling[row - at + N] = false;
        }
        return ways;
    }

    public static void main(String[] args) {
        System.out.println(place(0));
    }
}
