// 섬 연결하기: 싼 다리부터 보며, 다른 집합을 잇는 것만 놓는다.
function find(parent, x) {
  // 섬이 100개뿐이어서 경로 압축은 하지 않는다.
  let root = x;
  while (parent[root] !== root) root = parent[root];
  return root;
}

function solution(n, costs) {
  costs.sort((x, y) => x[2] - y[2]);
  const parent = Array.from({ length: n }, (_, x) => x);
  let total = 0;
  for (const [a, b, cost] of costs) {
    const rootA = find(parent, a);
    const rootB = find(parent, b);
    if (rootA !== rootB) {
      parent[rootB] = rootA;
      total += cost;
    }
  }
  return total;
}
