#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    // 0번은 점수가 없는 바닥이다.
    vector<int> score(n + 1, 0);
    for (int i = 1; i <= n; i++) {
        cin >> score[i];
    }

    // dp[i]: i번 계단을 밟고 멈출 때의 최고 점수
    vector<int> dp(n + 1, 0);
    // --8<-- [start:base]
    dp[1] = score[1];
    if (n >= 2) {
        dp[2] = score[1] + score[2];
    }
    // --8<-- [end:base]
    for (int i = 3; i <= n; i++) {
        // --8<-- [start:cell]
        // i-1번을 건너뛴다.
        int jump = dp[i - 2];
        // i-1번을 밟으려면 i-2번을 건너뛴다.
        int walk = dp[i - 3] + score[i - 1];
        dp[i] = max(jump, walk) + score[i];
        // --8<-- [end:cell]
    }
    cout << dp[n] << '\n';
}
