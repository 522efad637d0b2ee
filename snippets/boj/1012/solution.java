// 유기농 배추: 이어진 배추를 한꺼번에 지우며 횟수를 센다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int width, height;
    static int[][] field;

    // --8<-- [start:erase]
    static void erase(int y, int x) {
        // 0으로 지우는 것이 방문 처리다.
        field[y][x] = 0;
        for (int d = 0; d < 4; d++) {
            int ny = y + DR[d];
            int nx = x + DC[d];
            if (ny < 0 || ny >= height || nx < 0 || nx >= width) continue;
            if (field[ny][nx] == 1) erase(ny, nx);
        }
    }
    // --8<-- [end:erase]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int tests = Integer.parseInt(br.readLine());
        for (int t = 0; t < tests; t++) {
            // --8<-- [start:plant]
            StringTokenizer st = new StringTokenizer(br.readLine());
            width = Integer.parseInt(st.nextToken());
            height = Integer.parseInt(st.nextToken());
            int k = Integer.parseInt(st.nextToken());
            field = new int[height][width];
            for (int i = 0; i < k; i++) {
                st = new StringTokenizer(br.readLine());
                int x = Integer.parseInt(st.nextToken());
                int y = Integer.parseInt(st.nextToken());
                // 입력은 x가 먼저, 인덱스는 y가 먼저다.
                field[y][x] = 1;
            }
            // --8<-- [end:plant]
            int count = 0;
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    if (field[y][x] == 1) {
                        // --8<-- [start:worm]
                        erase(y, x);
                        count++;
                        // --8<-- [end:worm]
                    }
                }
            }
            System.out.println(count);
        }
    }
}
