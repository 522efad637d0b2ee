#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> cost(n, vector<int>(3));
    for (int i = 0; i < n; i++) {
        cin >> cost[i][0] >> cost[i][1] >> cost[i][2];
    }

    // dp[i][c]: i번 집을 c색으로 칠할 때,
    // 0번부터 i번 집까지의 최소 비용
    vector<vector<int>> dp(n, vector<int>(3));
    // --8<-- [start:first]
    dp[0] = cost[0];
    // --8<-- [end:first]
    for (int i = 1; i < n; i++) {
        // --8<-- [start:house]
        // 앞집은 나머지 두 색 가운데 하나다.
        const vector<int>& prev = dp[i - 1];
        dp[i][0] = min(prev[1], prev[2]) + cost[i][0];
        dp[i][1] = min(prev[0], prev[2]) + cost[i][1];
        dp[i][2] = min(prev[0], prev[1]) + cost[i][2];
        // --8<-- [end:house]
    }
    // --8<-- [start:answer]
    cout << min({dp[n - 1][0], dp[n - 1][1], dp[n - 1][2]}) << '\n';
    // --8<-- [end:answer]
}
