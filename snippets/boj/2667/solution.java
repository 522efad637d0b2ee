// 단지번호붙이기: 새 집을 만날 때마다 단지 전체를 돌며 센다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Main {
    // --8<-- [start:dfs]
    // 위, 아래, 왼쪽, 오른쪽
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int n;
    static char[][] board;
    static boolean[][] visited;

    static int dfs(int r, int c) {
        // --8<-- [start:mark]
        visited[r][c] = true;
        int size = 1;
        // --8<-- [end:mark]
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d];
            int nc = c + DC[d];
            // 칸을 읽기 전에 범위부터 확인한다.
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (board[nr][nc] == '1' && !visited[nr][nc]) {
                size += dfs(nr, nc);
            }
        }
        return size;
    }
    // --8<-- [end:dfs]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine());
        board = new char[n][];
        // 공백이 없으므로 한 줄을 글자 배열로 바꾼다.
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
        // --8<-- [start:report]
        Collections.sort(sizes);
        System.out.println(sizes.size());
        for (int size : sizes) System.out.println(size);
        // --8<-- [end:report]
    }
}
