// 비교 함수 없이 정렬한다.
function solution(people, limit) {
  people.sort();
  let left = 0;
  let right = people.length - 1;
  let boats = 0;
  while (left <= right) {
    if (left < right && people[left] + people[right] <= limit) {
      left++;
    }
    right--;
    boats++;
  }
  return boats;
}
