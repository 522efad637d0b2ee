// 단지를 발견한 순서대로 출력한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int n;
    static char[][] board;
    static boolean[][] visited;

    static int dfs(int r, int c) {
        visited[r][c] = true;
        int size = 1;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d];
            int nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (board[nr][nc] == '1' && !visited[nr][nc]) {
                size += dfs(nr, nc);
            }
        }
        return size;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine());
        board = new char[n][];
        for (int r = 0; r < n; r++) board[r] = br.readLine().toCharArray();
        visited = new boolean[n][n];
        List<Integer> sizes = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (board[r][c] == '1' && !visited[r][c]) {
                    sizes.add(dfs(r, c));
                }
            }
        }
        System.out.println(sizes.size());
        for (int size : sizes) System.out.println(size);
    }
}
