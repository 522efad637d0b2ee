// 타겟 넘버: 수마다 더하는 경우와 빼는 경우로 나눈다.
function solution(numbers, target) {
  function count(i, total) {
    // 부호를 모두 정한 뒤에만 합을 확인한다.
    if (i === numbers.length) return total === target ? 1 : 0;
    const plus = count(i + 1, total + numbers[i]);
    const minus = count(i + 1, total - numbers[i]);
    return plus + minus;
  }

  return count(0, 0);
}
