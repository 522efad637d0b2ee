#include <vector>
using namespace std;

const int MOD = 1000000007;

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<bool>> water(n + 1, vector<bool>(m + 1));
    for (const vector<int>& puddle : puddles) {
        int x = puddle[0], y = puddle[1];
        water[y][x] = true; // x가 열, y가 행이다.
    }
    vector<vector<int>> dp(n + 1, vector<int>(m + 1));
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) {
            // --8<-- [start:cell]
            if (r == 1 && c == 1) {
                dp[r][c] = 1;
            } else if (!water[r][c]) {
                dp[r][c] = (dp[r - 1][c] + dp[r][c - 1]) % MOD;
            }
            // --8<-- [end:cell]
        }
    }
    return dp[n][m];
}
