function solution(n, edge) {
    const graph = Array.from({ length: n + 1 }, () => []);
    for (const [a, b] of edge) {
        graph[a].push(b);
        graph[b].push(a);
    }
    const dist = Array(n + 1).fill(-1);
    dist[1] = 0;
    const queue = [1];
    // 앞에서 지우는 대신 읽을 자리를 옮긴다.
    for (let head = 0; head < queue.length; head++) {
        const v = queue[head];
        for (const w of graph[v]) {
            if (dist[w] === -1) {
                dist[w] = dist[v] + 1;
                queue.push(w);
            }
        }
    }
    // 거리순으로 큐에 들어가므로 마지막 노드가 가장 멀다.
    const farthest = dist[queue[queue.length - 1]];
    return dist.filter((d) => d === farthest).length;
}
