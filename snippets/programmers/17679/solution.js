// 블록은 대문자이므로 빈칸은 대문자가 아닌 글자로 둔다.
const EMPTY = ".";

function find(grid, m, n) {
    const marked = Array.from({ length: m }, () => Array(n).fill(false));
    // (r, c)는 2×2의 왼쪽 위 칸이다.
    for (let r = 0; r < m - 1; r++) {
        for (let c = 0; c < n - 1; c++) {
            const block = grid[r][c];
            if (block === EMPTY) continue;
            const rest = [grid[r][c + 1], grid[r + 1][c], grid[r + 1][c + 1]];
            if (rest.every((other) => other === block)) {
                marked[r][c] = marked[r][c + 1] = true;
                marked[r + 1][c] = marked[r + 1][c + 1] = true;
            }
        }
    }
    return marked;
}

function erase(grid, marked) {
    let count = 0;
    for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[0].length; c++) {
            if (marked[r][c]) {
                grid[r][c] = EMPTY;
                count++;
            }
        }
    }
    return count;
}

function drop(grid, m, n) {
    for (let c = 0; c < n; c++) {
        let bottom = m - 1; // 다음 블록이 놓일 행
        for (let r = m - 1; r >= 0; r--) {
            const block = grid[r][c];
            if (block === EMPTY) continue;
            grid[r][c] = EMPTY;
            grid[bottom][c] = block;
            bottom--;
        }
    }
}

function solution(m, n, board) {
    const grid = board.map((row) => [...row]);
    let total = 0;
    while (true) {
        const count = erase(grid, find(grid, m, n));
        if (count === 0) return total;
        total += count;
        drop(grid, m, n);
    }
}
