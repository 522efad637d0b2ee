// 주사위 굴리기: 굴릴 때마다 네 면의 값을 한 자리씩 돌린다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:constants]
    // 옆면의 번호는 명령과 같다. 1이 동, 2가 서, 3이 북, 4가 남이다.
    static final int TOP = 0, BOTTOM = 5;
    // 명령을 그대로 인덱스로 쓰려고 0번 칸을 비워 둔다.
    static final int[] DR = {0, 0, 0, -1, 1};
    static final int[] DC = {0, 1, -1, 0, 0};
    static final int[] BACK = {0, 2, 1, 4, 3};
    // --8<-- [end:constants]

    // --8<-- [start:roll]
    static int[] roll(int[] die, int front, int back) {
        // 옛 값을 덮어쓰지 않도록 사본에 쓴다.
        int[] rolled = die.clone();
        // --8<-- [start:ring]
        rolled[front] = die[TOP];
        rolled[BOTTOM] = die[front];
        rolled[back] = die[BOTTOM];
        rolled[TOP] = die[back];
        // --8<-- [end:ring]
        return rolled;
    }
    // --8<-- [end:roll]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int r = Integer.parseInt(st.nextToken());
        int c = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        int[][] grid = new int[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) {
                grid[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        // --8<-- [start:play]
        int[] die = new int[6];
        StringBuilder tops = new StringBuilder();
        st = new StringTokenizer(br.readLine());
        for (int i = 0; i < k; i++) {
            int front = Integer.parseInt(st.nextToken());
            // --8<-- [start:command]
            int nr = r + DR[front], nc = c + DC[front];
            // --8<-- [start:skip]
            // 무시할 명령이면 아무것도 바꾸지 않는다.
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            // --8<-- [end:skip]
            r = nr;
            c = nc;
            die = roll(die, front, BACK[front]);
            // --8<-- [start:exchange]
            if (grid[r][c] == 0) {
                grid[r][c] = die[BOTTOM];
            } else {
                die[BOTTOM] = grid[r][c];
                grid[r][c] = 0;
            }
            // --8<-- [end:exchange]
            tops.append(die[TOP]).append("\n");
            // --8<-- [end:command]
        }
        System.out.print(tops);
        // --8<-- [end:play]
    }
}
