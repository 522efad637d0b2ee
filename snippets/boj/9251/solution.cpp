#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    string a, b;
    cin >> a >> b;
    int n = a.size();
    int m = b.size();

    // 0행과 0열은 빈 접두사의 자리다.
    vector<vector<int>> dp(n + 1, vector<int>(m + 1, 0));
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (a[i - 1] == b[j - 1]) {
                // --8<-- [start:same]
                // 짝지은 둘은 다시 못 쓴다.
                dp[i][j] = dp[i - 1][j - 1] + 1;
                // --8<-- [end:same]
            } else {
                // --8<-- [start:differ]
                // 적어도 하나는 버려야 한다.
                dp[i][j] = max(dp[i - 1][j], dp[i][j - 1]);
                // --8<-- [end:differ]
            }
        }
    }
    cout << dp[n][m] << '\n';
}
