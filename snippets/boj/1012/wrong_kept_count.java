// 지렁이의 수를 밭마다 초기화하지 않는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int width, height;
    static int count = 0;
    static int[][] field;

    static void erase(int y, int x) {
        field[y][x] = 0;
        for (int d = 0; d < 4; d++) {
            int ny = y + DR[d];
            int nx = x + DC[d];
            if (ny < 0 || ny >= height || nx < 0 || nx >= width) continue;
            if (field[ny][nx] == 1) erase(ny, nx);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int tests = Integer.parseInt(br.readLine());
        for (int t = 0; t < tests; t++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            width = Integer.parseInt(st.nextToken());
            height = Integer.parseInt(st.nextToken());
            int k = Integer.parseInt(st.nextToken());
            field = new int[height][width];
            for (int i = 0; i < k; i++) {
                st = new StringTokenizer(br.readLine());
                int x = Integer.parseInt(st.nextToken());
                int y = Integer.parseInt(st.nextToken());
                field[y][x] = 1;
            }
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    if (field[y][x] == 1) {
                        erase(y, x);
                        count++;
                    }
                }
            }
            System.out.println(count);
        }
    }
}
