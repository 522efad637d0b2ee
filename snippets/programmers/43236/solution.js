// 징검다리: 바위 n개를 치워서 만들 수 있는 간격을 이분 탐색한다.
function removals(points, gap) {
  let count = 0;
  let last = 0; // 마지막으로 남긴 지점
  for (const point of points) {
    if (point - last < gap) count++;
    else last = point;
  }
  return count;
}

function solution(distance, rocks, n) {
  // 마지막 간격도 재야 하므로 도착점을 붙인다.
  const points = [...rocks, distance].sort((a, b) => a - b);
  let low = 1;
  let high = distance;
  let answer = 0;
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    if (removals(points, mid) <= n) {
      answer = mid;
      low = mid + 1;
    } else {
      high = mid - 1;
    }
  }
  return answer;
}
