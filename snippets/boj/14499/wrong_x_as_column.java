// x를 열, y를 행으로 읽는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int TOP = 0, BOTTOM = 5;
    static final int[] DR = {0, 0, 0, -1, 1};
    static final int[] DC = {0, 1, -1, 0, 0};
    static final int[] BACK = {0, 2, 1, 4, 3};

    static int[] roll(int[] die, int front, int back) {
        int[] rolled = die.clone();
        rolled[front] = die[TOP];
        rolled[BOTTOM] = die[front];
        rolled[back] = die[BOTTOM];
        rolled[TOP] = die[back];
        return rolled;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int c = Integer.parseInt(st.nextToken());
        int r = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        int[][] grid = new int[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) {
                grid[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        int[] die = new int[6];
        StringBuilder tops = new StringBuilder();
        st = new StringTokenizer(br.readLine());
        for (int i = 0; i < k; i++) {
            int front = Integer.parseInt(st.nextToken());
            int nr = r + DR[front], nc = c + DC[front];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            r = nr;
            c = nc;
            die = roll(die, front, BACK[front]);
            if (grid[r][c] == 0) {
                grid[r][c] = die[BOTTOM];
            } else {
                die[BOTTOM] = grid[r][c];
                grid[r][c] = 0;
            }
            tops.append(die[TOP]).append("\n");
        }
        System.out.print(tops);
    }
}
