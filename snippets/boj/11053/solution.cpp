#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }

    // dp[i]: a[i]로 끝나는 것의 최대 길이
    // 앞에 올 수가 없어도 혼자서 길이 1이다.
    vector<int> dp(n, 1);
    for (int i = 0; i < n; i++) {
        // --8<-- [start:cell]
        for (int j = 0; j < i; j++) {
            if (a[j] < a[i]) {
                dp[i] = max(dp[i], dp[j] + 1);
            }
        }
        // --8<-- [end:cell]
    }
    // --8<-- [start:answer]
    cout << *max_element(dp.begin(), dp.end()) << '\n';
    // --8<-- [end:answer]
}
