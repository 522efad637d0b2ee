#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    // dp[x]: 지금까지 본 동전으로 x원을 만드는 방법의 수
    // 답과 상관없는 칸은 넘칠 수 있어 unsigned로 둔다.
    vector<unsigned> dp(k + 1, 0);
    // --8<-- [start:base]
    dp[0] = 1;
    // --8<-- [end:base]
    // 동전이 바깥이어야 순서만 다른 것을 또 세지 않는다.
    for (int i = 0; i < n; i++) {
        int coin;
        cin >> coin;
        // --8<-- [start:coin]
        for (int x = coin; x <= k; x++) {
            dp[x] += dp[x - coin];
        }
        // --8<-- [end:coin]
    }
    cout << dp[k] << '\n';
}
