const DR = [-1, 1, 0, 0];
const DC = [0, 0, -1, 1];

function solution(maps) {
    const n = maps.length;
    const m = maps[0].length;
    const dist = Array.from({ length: n }, () => Array(m).fill(-1));
    dist[0][0] = 1;
    const queue = [[0, 0]];
    // 앞에서 지우는 대신 읽을 자리를 옮긴다.
    for (let head = 0; head < queue.length; head++) {
        const [r, c] = queue[head];
        for (let d = 0; d < 4; d++) {
            const nr = r + DR[d];
            const nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (maps[nr][nc] === 0 || dist[nr][nc] !== -1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            queue.push([nr, nc]);
        }
    }
    // 닿지 못했다면 -1이 그대로 남아 있다.
    return dist[n - 1][m - 1];
}
