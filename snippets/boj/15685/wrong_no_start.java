// 시작점을 표시하지 않는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int SIZE = 101;

    static List<Integer> directions(int d, int g) {
        List<Integer> ways = new ArrayList<>();
        ways.add(d);
        for (int age = 0; age < g; age++) {
            for (int i = ways.size() - 1; i >= 0; i--)
                ways.add((ways.get(i) + 1) % 4);
        }
        return ways;
    }

    static final int[] DR = {0, -1, 0, 1};
    static final int[] DC = {1, 0, -1, 0};

    static void walk(boolean[][] board,
            int r, int c, List<Integer> ways) {
        for (int way : ways) {
            r += DR[way];
            c += DC[way];
            board[r][c] = true;
        }
    }

    static int countSquares(boolean[][] board) {
        int count = 0;
        for (int r = 0; r < SIZE - 1; r++)
            for (int c = 0; c < SIZE - 1; c++)
                if (board[r][c] && board[r][c + 1]
                        && board[r + 1][c]
                        && board[r + 1][c + 1])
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
            int c = Integer.parseInt(st.nextToken());
            int r = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            int g = Integer.parseInt(st.nextToken());
            walk(board, r, c, directions(d, g));
        }
        System.out.println(countSquares(board));
    }
}
