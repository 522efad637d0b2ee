function solution(nums) {
  const kinds = new Set();
  for (const num of nums) {
    // 이미 있는 번호는 다시 넣어도 하나만 남는다.
    kinds.add(num);
  }
  // 종류가 아무리 많아도 절반만 고를 수 있다.
  return Math.min(kinds.size, nums.length / 2);
}
