function solution(board, skill) {
    const n = board.length;
    const m = board[0].length;
    const diff = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));
    for (const [kind, r1, c1, r2, c2, degree] of skill) {
        const value = kind === 1 ? -degree : degree;
        diff[r1][c1] += value;
        diff[r1][c2 + 1] -= value;
        diff[r2 + 1][c1] -= value;
        diff[r2 + 1][c2 + 1] += value;
    }
    for (let r = 1; r <= n; r++) {
        for (let c = 0; c <= m; c++) diff[r][c] += diff[r - 1][c];
    }
    for (let r = 0; r <= n; r++) {
        for (let c = 1; c <= m; c++) diff[r][c] += diff[r][c - 1];
    }
    let count = 0;
    for (let r = 0; r < n; r++) {
        for (let c = 0; c < m; c++) {
            if (board[r][c] + diff[r][c] > 0) count++;
        }
    }
    return count;
}
