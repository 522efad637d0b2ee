#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }

    // dp[i]: a[i]에서 끝나는 구간의 최대 합
    vector<int> dp(n);
    // --8<-- [start:first]
    dp[0] = a[0];
    // --8<-- [end:first]
    for (int i = 1; i < n; i++) {
        // --8<-- [start:cell]
        // 앞 구간에 잇거나, 새로 시작한다.
        dp[i] = max(dp[i - 1] + a[i], a[i]);
        // --8<-- [end:cell]
    }
    // --8<-- [start:answer]
    cout << *max_element(dp.begin(), dp.end()) << '\n';
    // --8<-- [end:answer]
}
