// 로봇 청소기: 제자리 회전을 묶어 한 칸씩 움직인다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:constants]
    static final int DIRTY = 0, WALL = 1, CLEAN = 2;
    // 입력의 방향 번호와 같은 북, 동, 남, 서 순서다.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    // --8<-- [end:constants]

    // --8<-- [start:look]
    static int look(int[][] room, int r, int c, int d) {
        for (int i = 0; i < 4; i++) {
            // 먼저 돌고 나서 본다. 1을 빼면 음수가 될 수 있어 3을 더한다.
            d = (d + 3) % 4;
            if (room[r + DR[d]][c + DC[d]] == DIRTY) return d;
        }
        return -1;
    }
    // --8<-- [end:look]

    // --8<-- [start:clean]
    static int clean(int[][] room, int r, int c, int d) {
        int count = 0;
        while (true) {
            // --8<-- [start:sweep]
            if (room[r][c] == DIRTY) {
                room[r][c] = CLEAN;
                count++;
            }
            // --8<-- [end:sweep]
            int found = look(room, r, c, d);
            if (found != -1) {
                // --8<-- [start:forward]
                d = found;
                r += DR[d];
                c += DC[d];
                // --8<-- [end:forward]
            } else {
                // --8<-- [start:backward]
                // 후진은 방향을 바꾸지 않는다.
                r -= DR[d];
                c -= DC[d];
                if (room[r][c] == WALL) return count;
                // --8<-- [end:backward]
            }
        }
    }
    // --8<-- [end:clean]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        st = new StringTokenizer(br.readLine());
        int r = Integer.parseInt(st.nextToken());
        int c = Integer.parseInt(st.nextToken());
        int d = Integer.parseInt(st.nextToken());
        int[][] room = new int[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) {
                room[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        System.out.println(clean(room, r, c, d));
    }
}
