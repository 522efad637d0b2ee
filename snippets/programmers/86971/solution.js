function dfs(graph, visited, v) {
    visited[v] = true;
    let size = 1;
    for (const w of graph[v]) {
        if (!visited[w]) size += dfs(graph, visited, w);
    }
    return size;
}

function solution(n, wires) {
    const graph = Array.from({ length: n + 1 }, () => []);
    for (const [a, b] of wires) {
        graph[a].push(b);
        graph[b].push(a);
    }
    let best = n;
    for (const [a, b] of wires) {
        const visited = Array(n + 1).fill(false);
        // b를 막으면 이 전선을 끊은 것과 같다.
        visited[b] = true;
        const size = dfs(graph, visited, a);
        best = Math.min(best, Math.abs(size - (n - size)));
    }
    return best;
}
