// 구명보트: 가장 무거운 사람을 태우고, 되면 가장 가벼운 사람도 태운다.
function solution(people, limit) {
  people.sort((a, b) => a - b);
  let left = 0;
  let right = people.length - 1;
  let boats = 0;
  // left === right이면 아직 한 명이 남아 있다.
  while (left <= right) {
    if (left < right && people[left] + people[right] <= limit) {
      left++;
    }
    // 가장 무거운 사람은 짝이 없어도 떠난다.
    right--;
    boats++;
  }
  return boats;
}
