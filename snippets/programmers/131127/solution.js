// 할인 행사: 열흘짜리 구간을 하루씩 밀며 제품별 개수를 고친다.
const DAYS = 10;

function solution(want, number, discount) {
  const inside = new Map();
  const count = (name) => inside.get(name) || 0;
  let answer = 0;
  for (let right = 0; right < discount.length; right++) {
    const added = discount[right];
    inside.set(added, count(added) + 1);
    if (right >= DAYS) {
      const dropped = discount[right - DAYS];
      inside.set(dropped, count(dropped) - 1);
    }
    if (want.every((name, i) => count(name) >= number[i])) answer++;
  }
  return answer;
}
