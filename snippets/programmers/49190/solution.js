// 방의 개수: 새 선으로 이미 지난 점에 닿을 때마다 방이 하나 생긴다.

// 위쪽부터 시계 방향이다.
const DR = [-1, -1, 0, 1, 1, 1, 0, -1];
const DC = [0, 1, 1, 1, 0, -1, -1, -1];

function solution(arrows) {
  let r = 0;
  let c = 0;
  // 배열은 내용이 같아도 다른 키이므로 문자열로 넣는다.
  const points = new Set(["0,0"]);
  const lines = new Set(); // "행,열,나가는 방향"
  let rooms = 0;
  for (const d of arrows) {
    // 두 걸음으로 나누면 대각선의 교차점도 정수 좌표가 된다.
    for (let half = 0; half < 2; half++) {
      const nr = r + DR[d];
      const nc = c + DC[d];
      const next = `${nr},${nc}`;
      const line = `${r},${c},${d}`;
      if (points.has(next) && !lines.has(line)) rooms++;
      points.add(next);
      lines.add(line);
      lines.add(`${next},${(d + 4) % 8}`);
      r = nr;
      c = nc;
    }
  }
  return rooms;
}
