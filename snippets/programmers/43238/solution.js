// 입국심사: n명을 심사할 수 있는 가장 짧은 시간을 이분 탐색한다.
function served(times, minutes) {
  let total = 0n;
  // BigInt의 나눗셈은 나머지를 버린다.
  for (const time of times) total += minutes / BigInt(time);
  return total;
}

function solution(n, times) {
  const fastest = times.reduce((a, b) => Math.min(a, b));
  // 가장 빠른 심사대가 혼자 다 맡아도 high분이면 끝난다.
  let low = 1n;
  let high = BigInt(fastest) * BigInt(n);
  let answer = high;
  while (low <= high) {
    const mid = (low + high) / 2n;
    if (served(times, mid) >= BigInt(n)) {
      // 된다. 저장하고 더 짧은 쪽을 본다.
      answer = mid;
      high = mid - 1n;
    } else {
      low = mid + 1n;
    }
  }
  // 값이 변하지 않을 때만 보통의 수로 바꾼다.
  return answer <= Number.MAX_SAFE_INTEGER ? Number(answer) : answer;
}
