const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];

function zeros(height, width) {
    return Array.from({ length: height }, () => Array(width).fill(0));
}

function cut(cells) {
    const rows = cells.map((cell) => cell[0]);
    const cols = cells.map((cell) => cell[1]);
    const top = Math.min(...rows);
    const left = Math.min(...cols);
    const height = Math.max(...rows) - top + 1;
    const shape = zeros(height, Math.max(...cols) - left + 1);
    for (const [r, c] of cells) shape[r - top][c - left] = 1;
    return shape;
}

// (r, c)와 이어져 있고 값이 같은 칸을 모은다.
function collect(grid, visited, r, c) {
    const n = grid.length;
    // 꺼내지 않고 앞에서부터 읽으면 cells가 큐를 겸한다.
    const cells = [[r, c]];
    visited[r][c] = 1;
    for (let i = 0; i < cells.length; i++) {
        for (let d = 0; d < 4; d++) {
            const nr = cells[i][0] + DR[d];
            const nc = cells[i][1] + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (grid[nr][nc] !== grid[r][c] || visited[nr][nc]) continue;
            visited[nr][nc] = 1;
            cells.push([nr, nc]);
        }
    }
    return cells;
}

function findShapes(grid, value) {
    const n = grid.length;
    const visited = zeros(n, n);
    const shapes = [];
    for (let r = 0; r < n; r++) {
        for (let c = 0; c < n; c++) {
            if (grid[r][c] === value && !visited[r][c]) {
                shapes.push(cut(collect(grid, visited, r, c)));
            }
        }
    }
    return shapes;
}

function rotate(shape) {
    const n = shape.length;
    const m = shape[0].length;
    const turned = zeros(m, n);
    for (let r = 0; r < n; r++) {
        for (let c = 0; c < m; c++) turned[c][n - 1 - r] = shape[r][c];
    }
    return turned;
}

function solution(game_board, table) {
    // 모양마다 남은 조각의 수.
    const stock = new Map();
    for (const piece of findShapes(table, 1)) {
        const key = JSON.stringify(piece);
        stock.set(key, (stock.get(key) || 0) + 1);
    }
    let filled = 0;
    for (let hole of findShapes(game_board, 0)) {
        for (let turn = 0; turn < 4; turn++) {
            const key = JSON.stringify(hole);
            if (stock.get(key) > 0) {
                stock.set(key, stock.get(key) - 1);
                filled += hole.flat().filter((value) => value === 1).length;
                break;
            }
            hole = rotate(hole);
        }
    }
    return filled;
}
