// 시계 방향으로 도는 순서인 오른쪽, 아래, 왼쪽, 위.
const DR = [0, 1, 0, -1];
const DC = [1, 0, -1, 0];

function rotate(grid, query) {
    let r = query[0] - 1;
    let c = query[1] - 1;
    const height = query[2] - query[0];
    const width = query[3] - query[1];
    const moves = [width, height, width, height];
    let carry = grid[r][c];
    let smallest = carry;
    for (let d = 0; d < 4; d++) {
        for (let i = 0; i < moves[d]; i++) {
            r += DR[d];
            c += DC[d];
            const old = grid[r][c];
            grid[r][c] = carry;
            carry = old;
            smallest = Math.min(smallest, carry);
        }
    }
    return smallest;
}

function solution(rows, columns, queries) {
    const grid = [];
    for (let r = 0; r < rows; r++) {
        grid.push([]);
        for (let c = 0; c < columns; c++) {
            grid[r].push(r * columns + c + 1);
        }
    }
    return queries.map((query) => rotate(grid, query));
}
