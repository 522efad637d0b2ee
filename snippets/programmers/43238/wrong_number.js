// 큰 답도 보통의 수에 담는다.
function served(times, minutes) {
  let total = 0n;
  for (const time of times) total += minutes / BigInt(time);
  return total;
}

function solution(n, times) {
  const fastest = times.reduce((a, b) => Math.min(a, b));
  let low = 1n;
  let high = BigInt(fastest) * BigInt(n);
  let answer = high;
  while (low <= high) {
    const mid = (low + high) / 2n;
    if (served(times, mid) >= BigInt(n)) {
      answer = mid;
      high = mid - 1n;
    } else {
      low = mid + 1n;
    }
  }
  return Number(answer);
}
