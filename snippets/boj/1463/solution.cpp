#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;

    // dp[x]: x를 1로 만드는 최소 횟수. dp[1]은 0이다.
    vector<int> dp(n + 1, 0);
    for (int x = 2; x <= n; x++) {
        // --8<-- [start:cell]
        int best = dp[x - 1];
        if (x % 3 == 0) {
            best = min(best, dp[x / 3]);
        }
        // 6의 배수는 두 나눗셈을 다 해 본다.
        if (x % 2 == 0) {
            best = min(best, dp[x / 2]);
        }
        dp[x] = best + 1;
        // --8<-- [end:cell]
    }
    cout << dp[n] << '\n';
}
