// 가운데를 말해요: 작은 절반과 큰 절반을 힙 둘에 나눠 담는다.
#include <functional>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    // --8<-- [start:medians]
    // priority_queue는 그냥 쓰면 최대 힙이다.
    priority_queue<int> low;
    priority_queue<int, vector<int>, greater<int>> high;
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        if (low.size() == high.size()) {
            // --8<-- [start:to_low]
            // low가 늘어날 차례: high를 거친다.
            high.push(x);
            int moved = high.top();
            high.pop();
            low.push(moved);
            // --8<-- [end:to_low]
        } else {
            // --8<-- [start:to_high]
            // high가 늘어날 차례: low를 거친다.
            low.push(x);
            int moved = low.top();
            low.pop();
            high.push(moved);
            // --8<-- [end:to_high]
        }
        // endl은 줄마다 출력을 내보내서 느리다.
        cout << low.top() << '\n';
    }
    // --8<-- [end:medians]
}
