#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

// --8<-- [start:best_value]
int best_value(const vector<pair<int, int>>& items, int limit) {
    // 빈 배낭은 어느 한도에서도 가능하다.
    vector<int> best(limit + 1, 0);
    for (auto [weight, value] : items) {
        // 읽을 칸이 아직 윗줄의 값이도록
        // 큰 한도부터 고친다.
        for (int c = limit; c >= weight; c--) {
            // --8<-- [start:cell]
            int taken = best[c - weight] + value;
            best[c] = max(best[c], taken);
            // --8<-- [end:cell]
        }
    }
    return best[limit];
}
// --8<-- [end:best_value]

int main() {
    int n, limit;
    cin >> n >> limit;
    vector<pair<int, int>> items(n);
    for (auto& [weight, value] : items) cin >> weight >> value;
    cout << best_value(items, limit) << '\n';
}
