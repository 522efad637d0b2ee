// 블랙잭: 세 장을 고르는 방법을 모두 확인한다.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, limit;
    cin >> n >> limit;
    vector<int> cards(n);
    for (int& card : cards) cin >> card;
    int best = 0;
    // i < j < k이면 서로 다른 세 장을 한 번씩만 고른다.
    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++) {
            for (int k = j + 1; k < n; k++) {
                // --8<-- [start:check]
                int total = cards[i] + cards[j] + cards[k];
                if (total <= limit) best = max(best, total);
                // --8<-- [end:check]
            }
        }
    }
    cout << best << '\n';
}
