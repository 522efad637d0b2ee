const MOD = 1000000007;

function solution(m, n, puddles) {
    const water = Array.from({ length: n + 1 }, () => Array(m + 1).fill(false));
    for (const [x, y] of puddles) {
        water[y][x] = true; // x가 열, y가 행이다.
    }
    const dp = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));
    for (let r = 1; r <= n; r++) {
        for (let c = 1; c <= m; c++) {
            if (r === 1 && c === 1) {
                dp[r][c] = 1;
            } else if (!water[r][c]) {
                dp[r][c] = (dp[r - 1][c] + dp[r][c - 1]) % MOD;
            }
        }
    }
    return dp[n][m];
}
