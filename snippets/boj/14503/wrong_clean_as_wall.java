// 청소한 칸을 벽과 같은 값으로 표시한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int DIRTY = 0, WALL = 1, CLEAN = 2;
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static int look(int[][] room, int r, int c, int d) {
        for (int i = 0; i < 4; i++) {
            d = (d + 3) % 4;
            if (room[r + DR[d]][c + DC[d]] == DIRTY) return d;
        }
        return -1;
    }

    static int clean(int[][] room, int r, int c, int d) {
        int count = 0;
        while (true) {
            if (room[r][c] == DIRTY) {
                room[r][c] = WALL;
                count++;
            }
            int found = look(room, r, c, d);
            if (found != -1) {
                d = found;
                r += DR[d];
                c += DC[d];
            } else {
                r -= DR[d];
                c -= DC[d];
                if (room[r][c] == WALL) return count;
            }
        }
    }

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
