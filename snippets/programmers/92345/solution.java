class Solution {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    // 발판이 25개 이하이므로 어느 게임보다도 길다.
    static final int INF = 100;
    int[][] board;
    int n, m;

    // --8<-- [start:play]
    int play(int r, int c, int otherR, int otherC) {
        // 같은 발판에 있던 상대가 떠났다.
        if (board[r][c] == 0) return 0;
        int fastestWin = INF, slowestLoss = 0;
        board[r][c] = 0;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (board[nr][nc] == 0) continue;
            int moves = 1 + play(otherR, otherC, nr, nc);
            // 홀수면 마지막으로 움직이는 사람이 나다.
            if (moves % 2 == 1) fastestWin = Math.min(fastestWin, moves);
            else slowestLoss = Math.max(slowestLoss, moves);
        }
        board[r][c] = 1;
        // --8<-- [start:choose]
        return fastestWin < INF ? fastestWin : slowestLoss;
        // --8<-- [end:choose]
    }
    // --8<-- [end:play]

    public int solution(int[][] board, int[] aloc, int[] bloc) {
        this.board = board;
        n = board.length;
        m = board[0].length;
        return play(aloc[0], aloc[1], bloc[0], bloc[1]);
    }
}
