function solution(edges) {
    let size = 0;
    for (const [a, b] of edges) size = Math.max(size, a + 1, b + 1);
    const indegree = new Int32Array(size);
    const outdegree = new Int32Array(size);
    for (const [a, b] of edges) {
        outdegree[a]++;
        indegree[b]++;
    }
    let created = 0;
    let bars = 0;
    let eights = 0;
    for (let v = 1; v < size; v++) {
        if (indegree[v] === 0 && outdegree[v] >= 2) created = v;
        else if (indegree[v] >= 1 && outdegree[v] === 0) bars++;
        else if (indegree[v] >= 2 && outdegree[v] === 2) eights++;
    }
    // 새 정점에서는 조각마다 간선이 하나씩 나간다.
    const donuts = outdegree[created] - bars - eights;
    return [created, donuts, bars, eights];
}
