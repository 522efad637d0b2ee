// 동전을 가장 적게 써서 금액을 맞춘다.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:plain]
const int INF = 1000000000;  // 만들 수 없다는 뜻

int plain(const vector<int>& coins, int x) {
    if (x == 0) return 0;
    int best = INF;
    for (int coin : coins) {
        if (coin > x) continue;
        int rest = plain(coins, x - coin);
        best = min(best, rest + 1);
    }
    return best;
}
// --8<-- [end:plain]

// --8<-- [start:top_down]
vector<int> memo;

int fewest(const vector<int>& coins, int x) {
    if (memo[x] != -1) return memo[x];
    int best = INF;
    for (int coin : coins) {
        if (coin > x) continue;
        int rest = fewest(coins, x - coin);
        best = min(best, rest + 1);
    }
    memo[x] = best;
    return best;
}

int topDown(const vector<int>& coins, int goal) {
    // -1은 아직 구하지 않았다는 뜻이다.
    memo.assign(goal + 1, -1);
    memo[0] = 0;
    return fewest(coins, goal);
}
// --8<-- [end:top_down]

// --8<-- [start:bottom_up]
vector<int> bottomUp(const vector<int>& coins, int goal) {
    vector<int> dp(goal + 1, INF);
    dp[0] = 0;
    // 읽을 칸이 먼저 차도록 작은 금액부터.
    for (int x = 1; x <= goal; x++) {
        // --8<-- [start:cell]
        for (int coin : coins) {
            if (coin > x) continue;
            int rest = dp[x - coin];
            dp[x] = min(dp[x], rest + 1);
        }
        // --8<-- [end:cell]
    }
    return dp;
}
// --8<-- [end:bottom_up]

// --8<-- [start:chosen]
vector<int> chosen(const vector<int>& coins, int x) {
    vector<int> dp = bottomUp(coins, x);
    vector<int> used;
    if (dp[x] == INF) return used;
    while (x > 0) {
        // 이 칸의 값을 만든 동전을 찾는다.
        for (int coin : coins) {
            if (coin <= x && dp[x - coin] + 1 == dp[x]) {
                used.push_back(coin);
                x -= coin;
                break;
            }
        }
    }
    return used;
}
// --8<-- [end:chosen]

// --8<-- [start:game]
bool firstWins(const vector<int>& moves, int stones) {
    vector<bool> win(stones + 1);
    for (int x = 1; x <= stones; x++) {
        for (int take : moves) {
            // 상대가 지는 상태를 넘겨줄 수 있다.
            if (take <= x && !win[x - take]) win[x] = true;
        }
    }
    return win[stones];
}
// --8<-- [end:game]

vector<int> readInts() {
    string line;
    getline(cin >> ws, line);
    istringstream words(line);
    vector<int> a;
    for (int x; words >> x;) a.push_back(x);
    return a;
}

template <typename T>
void show(const vector<T>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    vector<int> coins = readInts();
    int goal;
    cin >> goal;
    cout << plain(coins, goal) << ' ' << topDown(coins, goal) << '\n';
    show(chosen(coins, goal));
    cout << (firstWins(coins, goal) ? "win" : "lose") << '\n';
}
