// 정수 삼각형: 칸마다 거기까지 내려오는 가장 큰 합을 저장한다.
function solution(triangle) {
  const n = triangle.length;
  // dp[r][c]: 꼭대기에서 r행 c번 칸까지의 가장 큰 합
  const dp = triangle.map((row) => new Array(row.length).fill(0));
  dp[0][0] = triangle[0][0];
  for (let r = 1; r < n; r++) {
    for (let c = 0; c <= r; c++) {
      // 양 끝 칸은 내려오는 길이 하나뿐이다.
      let above;
      if (c === 0) {
        above = dp[r - 1][c];
      } else if (c === r) {
        above = dp[r - 1][c - 1];
      } else {
        above = Math.max(dp[r - 1][c - 1], dp[r - 1][c]);
      }
      dp[r][c] = above + triangle[r][c];
    }
  }
  return Math.max(...dp[n - 1]);
}
