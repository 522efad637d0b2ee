function solution(clothes) {
  const count = new Map();
  for (const [, kind] of clothes) {
    count.set(kind, (count.get(kind) || 0) + 1);
  }
  let ways = 1;
  for (const n of count.values()) {
    // n벌 가운데 하나를 입거나, 이 종류는 입지 않는다.
    ways *= n + 1;
  }
  // 모든 종류를 입지 않는 한 가지는 뺀다.
  return ways - 1;
}
