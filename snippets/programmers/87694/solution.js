// 늘린 좌표는 100까지이고, 그 이웃인 101도 읽는다.
const SIZE = 102;
const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];

function solution(rectangle, characterX, characterY, itemX, itemY) {
    const road = Array.from({ length: SIZE }, () => Array(SIZE).fill(false));
    for (const [x1, y1, x2, y2] of rectangle) {
        for (let x = 2 * x1; x <= 2 * x2; x++) {
            for (let y = 2 * y1; y <= 2 * y2; y++) road[x][y] = true;
        }
    }
    for (const [x1, y1, x2, y2] of rectangle) {
        for (let x = 2 * x1 + 1; x < 2 * x2; x++) {
            for (let y = 2 * y1 + 1; y < 2 * y2; y++) road[x][y] = false;
        }
    }

    const dist = Array.from({ length: SIZE }, () => Array(SIZE).fill(-1));
    dist[2 * characterX][2 * characterY] = 0;
    const queue = [[2 * characterX, 2 * characterY]];
    while (queue.length > 0) {
        const [x, y] = queue.shift();
        for (let d = 0; d < 4; d++) {
            const nx = x + DR[d];
            const ny = y + DC[d];
            if (road[nx][ny] && dist[nx][ny] === -1) {
                dist[nx][ny] = dist[x][y] + 1;
                queue.push([nx, ny]);
            }
        }
    }
    return dist[2 * itemX][2 * itemY] / 2;
}
