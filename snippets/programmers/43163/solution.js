// 단어 변환: 한 글자만 다른 단어를 이웃으로 보고 BFS를 한다.
function isNeighbor(a, b) {
  let different = 0;
  for (let i = 0; i < a.length; i++) {
    if (a[i] !== b[i]) different++;
  }
  return different === 1;
}

function solution(begin, target, words) {
  // 거리를 저장하는 것이 방문 처리를 겸한다.
  const dist = new Map([[begin, 0]]);
  const queue = [begin];
  // 큐에서 빼는 대신 읽을 자리 head를 옮긴다.
  for (let head = 0; head < queue.length; head++) {
    const word = queue[head];
    if (word === target) return dist.get(word);
    for (const other of words) {
      if (!dist.has(other) && isNeighbor(word, other)) {
        dist.set(other, dist.get(word) + 1);
        queue.push(other);
      }
    }
  }
  // 목록에 없거나, 있어도 닿지 못했다.
  return 0;
}
