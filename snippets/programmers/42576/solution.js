function solution(participant, completion) {
  const count = new Map();
  for (const name of participant) {
    // 없는 키의 get은 undefined라서 0으로 바꿔 준다.
    count.set(name, (count.get(name) || 0) + 1);
  }
  for (const name of completion) {
    // 동명이인이 남았을 수 있으니 키를 지우지 않고 1만 뺀다.
    count.set(name, count.get(name) - 1);
  }
  let answer = "";
  for (const [name, left] of count) {
    if (left > 0) {
      answer = name;
    }
  }
  return answer;
}
