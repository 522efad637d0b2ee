function dfs(graph, visited, v) {
    visited[v] = true;
    let size = 1;
    for (const w of graph[v]) {
        if (!visited[w]) size += dfs(graph, visited, w);
    }
    return size;
}

function solution(n, results) {
    const wins = Array.from({ length: n + 1 }, () => []);
    const losses = Array.from({ length: n + 1 }, () => []);
    for (const [a, b] of results) {
        wins[a].push(b);
        losses[b].push(a);
    }
    let count = 0;
    for (let v = 1; v <= n; v++) {
        const weaker = dfs(wins, Array(n + 1).fill(false), v) - 1;
        const stronger = dfs(losses, Array(n + 1).fill(false), v) - 1;
        if (weaker + stronger === n - 1) count++;
    }
    return count;
}
