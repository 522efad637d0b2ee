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

    // --8<-- [start:directions]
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
    // --8<-- [end:directions]

    // --8<-- [start:walk]
    // 오른쪽, 위, 왼쪽, 아래. 문제의 방향 번호와 같다.
    static final int[] DR = {0, -1, 0, 1};
    static final int[] DC = {1, 0, -1, 0};

    static void walk(boolean[][] board,
            int r, int c, List<Integer> ways) {
        board[r][c] = true;
        for (int way : ways) {
            // --8<-- [start:step]
            r += DR[way];
            c += DC[way];
            board[r][c] = true;
            // --8<-- [end:step]
        }
    }
    // --8<-- [end:walk]

    // --8<-- [start:count_squares]
    static int countSquares(boolean[][] board) {
        int count = 0;
        for (int r = 0; r < SIZE - 1; r++)
            for (int c = 0; c < SIZE - 1; c++)
                if (board[r][c] && board[r][c + 1]
                        && board[r + 1][c]
                        && board[r + 1][c + 1])
                    // --8<-- [start:found]
                    count++;
                    // --8<-- [end:found]
        return count;
    }
    // --8<-- [end:count_squares]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        boolean[][] board = new boolean[SIZE][SIZE];
        int n = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            // x가 열이고 y가 행이다.
            int c = Integer.parseInt(st.nextToken());
            int r = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            int g = Integer.parseInt(st.nextToken());
            walk(board, r, c, directions(d, g));
        }
        System.out.println(countSquares(board));
    }
}
