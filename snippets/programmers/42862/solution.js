// 체육복: 번호순으로 보면서 앞 번호에게 먼저 빌린다.
function solution(n, lost, reserve) {
  // 0번과 n + 1번은 범위 검사를 없애려고 둔 칸이다.
  const clothes = new Array(n + 2).fill(1);
  for (const i of lost) clothes[i]--;
  for (const i of reserve) clothes[i]++;

  let answer = n;
  for (let i = 1; i <= n; i++) {
    if (clothes[i] > 0) continue;
    // 앞 번호의 여벌은 지금 쓰지 않으면 남는다.
    if (clothes[i - 1] === 2) {
      clothes[i - 1] = clothes[i] = 1;
    } else if (clothes[i + 1] === 2) {
      clothes[i + 1] = clothes[i] = 1;
    } else {
      answer--;
    }
  }
  return answer;
}
