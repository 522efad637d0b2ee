#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, limit;
    cin >> n >> limit;

    // dp[i][c]: i번 물건까지 쓰고 한도가 c일 때의 최대 가치
    // 40MB나 되므로 지역 배열 대신 vector로 만든다.
    vector<vector<int>> dp(n + 1, vector<int>(limit + 1, 0));
    for (int i = 1; i <= n; i++) {
        int weight, value;
        cin >> weight >> value;
        for (int c = 0; c <= limit; c++) {
            // --8<-- [start:cell]
            if (c < weight) {
                // 못 담아도 앞의 물건은 남는다.
                dp[i][c] = dp[i - 1][c];
            } else {
                int taken = dp[i - 1][c - weight] + value;
                dp[i][c] = max(dp[i - 1][c], taken);
            }
            // --8<-- [end:cell]
        }
    }
    cout << dp[n][limit] << '\n';
}
