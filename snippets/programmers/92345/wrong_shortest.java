// 승패를 가리지 않고 가장 짧은 게임을 고른다.
class Solution {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final int INF = 100;
    int[][] board;
    int n, m;

    int play(int r, int c, int otherR, int otherC) {
        if (board[r][c] == 0) return 0;
        int fastestWin = INF, slowestLoss = 0;
        board[r][c] = 0;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (board[nr][nc] == 0) continue;
            int moves = 1 + play(otherR, otherC, nr, nc);
            fastestWin = Math.min(fastestWin, moves);
        }
        board[r][c] = 1;
        return fastestWin < INF ? fastestWin : slowestLoss;
    }

    public int solution(int[][] board, int[] aloc, int[] bloc) {
        this.board = board;
        n = board.length;
        m = board[0].length;
        return play(aloc[0], aloc[1], bloc[0], bloc[1]);
    }
}
