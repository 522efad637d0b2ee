// 드래곤 커브: 방향의 목록을 늘린 뒤 그대로 걸으며 점을 찍는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // 좌표가 0부터 100까지라 점은 101개다.
    static final int SIZE = 101;
    static final int[] DX = {1, 0, -1, 0};
    static final int[] DY = {0, -1, 0, 1};

    static int[] directions(int d, int g) {
        int[] ways = new int[1 << g];
        ways[0] = d;
        // 앞의 n개를 거꾸로 읽어 뒤를 채운다.
        for (int n = 1; n < ways.length; n *= 2)
            for (int i = 0; i < n; i++)
                ways[n + i] = (ways[n - 1 - i] + 1) % 4;
        return ways;
    }

    static void walk(boolean[][] board,
            int x, int y, int[] ways) {
        board[y][x] = true;
        for (int way : ways) {
            x += DX[way];
            y += DY[way];
            board[y][x] = true;
        }
    }

    static int countSquares(boolean[][] board) {
        int count = 0;
        for (int y = 0; y < SIZE - 1; y++)
            for (int x = 0; x < SIZE - 1; x++)
                if (board[y][x] && board[y][x + 1]
                        && board[y + 1][x]
                        && board[y + 1][x + 1])
                    count++;
        return count;
    }

    public static void main(String[] args) throws IOException {
        var reader = new BufferedReader(new InputStreamReader(System.in));
        var board = new boolean[SIZE][SIZE];
        for (int n = Integer.parseInt(reader.readLine().trim()); n > 0; n--) {
            var words = new StringTokenizer(reader.readLine());
            int x = Integer.parseInt(words.nextToken());
            int y = Integer.parseInt(words.nextToken());
            int d = Integer.parseInt(words.nextToken());
            int g = Integer.parseInt(words.nextToken());
            walk(board, x, y, directions(d, g));
        }
        System.out.println(countSquares(board));
    }
}
