function solution(info, edges) {
    const visited = new Array(1 << info.length).fill(false);
    let best = 0;

    function dfs(mask, sheep, wolves) {
        if (wolves >= sheep || visited[mask]) return;
        visited[mask] = true;
        best = Math.max(best, sheep);
        for (const [parent, child] of edges) {
            // 방문한 어느 노드의 자식으로든 갈 수 있다.
            if (mask & (1 << parent) && !(mask & (1 << child))) {
                const wolf = info[child];
                dfs(mask | (1 << child), sheep + 1 - wolf, wolves + wolf);
            }
        }
    }

    dfs(1, 1, 0);
    return best;
}
