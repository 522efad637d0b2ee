// 절댓값 힙: (절댓값, 원래 값)을 최소 힙에 넣는다.
#include <cstdlib>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    // --8<-- [start:process]
    // greater를 빼면 가장 큰 것부터 나온다.
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        if (x != 0) {
            // --8<-- [start:push]
            heap.push({abs(x), x});
            // --8<-- [end:push]
        } else if (!heap.empty()) {
            // --8<-- [start:pop]
            cout << heap.top().second << '\n';
            heap.pop();
            // --8<-- [end:pop]
        } else {
            // --8<-- [start:empty]
            cout << 0 << '\n';
            // --8<-- [end:empty]
        }
    }
    // --8<-- [end:process]
}
