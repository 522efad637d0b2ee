// 절댓값 힙: (절댓값, 원래 값)을 최소 힙에 넣는다.
#include <cstdlib>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

using Entry = pair<int, int>;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    // greater를 빼면 가장 큰 것부터 나온다.
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        if (x != 0) {
            heap.push({abs(x), x});
        } else if (!heap.empty()) {
            cout << heap.top().second << '\n';
            heap.pop();
        } else {
            cout << 0 << '\n';
        }
    }
}
