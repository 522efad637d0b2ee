function dfs(computers, visited, v) {
    visited[v] = true;
    // v번 행에서 값이 1인 열이 v의 이웃이다.
    for (let w = 0; w < computers.length; w++) {
        if (computers[v][w] === 1 && !visited[w]) {
            dfs(computers, visited, w);
        }
    }
}

function solution(n, computers) {
    const visited = new Array(n).fill(false);
    let count = 0;
    for (let start = 0; start < n; start++) {
        // 앞선 탐색이 닿지 못했다면 새 네트워크다.
        if (!visited[start]) {
            count++;
            dfs(computers, visited, start);
        }
    }
    return count;
}
