// 드래곤 커브: 방향의 목록을 늘린 뒤 그대로 걸으며 점을 찍는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    // 좌표가 0부터 100까지라 점은 101개다.
    static final int SIZE = 101;
    static final int[] DX = {1, 0, -1, 0};
    static final int[] DY = {0, -1, 0, 1};

    static List<Integer> directions(int d, int g) {
        List<Integer> ways = new ArrayList<>();
        ways.add(d);
        for (int age = 0; age < g; age++) {
            // 사본은 끝에서부터 거꾸로 걷는다. for-each 안에서는
            // 리스트에 add할 수 없으므로 인덱스로 거슬러 간다.
            for (int i = ways.size() - 1; i >= 0; i--)
                ways.add((ways.get(i) + 1) % 4);
        }
        return ways;
    }

    static void walk(boolean[][] board,
            int x, int y, List<Integer> ways) {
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
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        boolean[][] board = new boolean[SIZE][SIZE];
        int n = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            int g = Integer.parseInt(st.nextToken());
            walk(board, x, y, directions(d, g));
        }
        System.out.println(countSquares(board));
    }
}
