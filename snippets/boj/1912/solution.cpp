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
    dp[0] = a[0];
    for (int i = 1; i < n; i++) {
        // 앞 구간에 잇거나, 새로 시작한다.
        dp[i] = max(dp[i - 1] + a[i], a[i]);
    }
    cout << *max_element(dp.begin(), dp.end()) << '\n';
}
