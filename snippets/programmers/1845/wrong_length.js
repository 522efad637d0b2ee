// Set의 크기를 length로 읽는다.
function solution(nums) {
  const kinds = new Set();
  for (const num of nums) {
    kinds.add(num);
  }
  return Math.min(kinds.length, nums.length / 2);
}
