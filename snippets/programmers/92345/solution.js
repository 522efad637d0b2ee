const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];

function solution(board, aloc, bloc) {
    const n = board.length;
    const m = board[0].length;

    function play(r, c, otherR, otherC) {
        // 같은 발판에 있던 상대가 떠났다.
        if (board[r][c] === 0) return 0;
        let fastestWin = Infinity;
        let slowestLoss = 0;
        board[r][c] = 0;
        for (let d = 0; d < 4; d++) {
            const nr = r + DR[d];
            const nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (board[nr][nc] === 0) continue;
            const moves = 1 + play(otherR, otherC, nr, nc);
            // 홀수면 마지막으로 움직이는 사람이 나다.
            if (moves % 2 === 1) fastestWin = Math.min(fastestWin, moves);
            else slowestLoss = Math.max(slowestLoss, moves);
        }
        board[r][c] = 1;
        return fastestWin < Infinity ? fastestWin : slowestLoss;
    }

    return play(aloc[0], aloc[1], bloc[0], bloc[1]);
}
