// 정수 삼각형: 칸마다 거기까지 내려오는 가장 큰 합을 저장한다.
#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<vector<int>> triangle) {
    int n = triangle.size();
    // dp[r][c]: 꼭대기에서 r행 c번 칸까지의 가장 큰 합
    vector<vector<int>> dp(n, vector<int>(n));
    // --8<-- [start:top]
    dp[0][0] = triangle[0][0];
    // --8<-- [end:top]
    for (int r = 1; r < n; r++) {
        for (int c = 0; c <= r; c++) {
            // 양 끝 칸은 내려오는 길이 하나뿐이다.
            // --8<-- [start:cell]
            int above;
            if (c == 0) {
                above = dp[r - 1][c];
            } else if (c == r) {
                above = dp[r - 1][c - 1];
            } else {
                above = max(dp[r - 1][c - 1], dp[r - 1][c]);
            }
            dp[r][c] = above + triangle[r][c];
            // --8<-- [end:cell]
        }
    }
    // --8<-- [start:answer]
    return *max_element(dp[n - 1].begin(), dp[n - 1].end());
    // --8<-- [end:answer]
}
