// 가운데를 말해요: 작은 절반과 큰 절반을 힙 둘에 나눠 담는다.
#include <functional>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    // priority_queue는 그냥 쓰면 최대 힙이다.
    priority_queue<int> low;
    priority_queue<int, vector<int>, greater<int>> high;
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        if (low.size() == high.size()) {
            // low가 늘어날 차례: high를 거친다.
            high.push(x);
            low.push(high.top());
            high.pop();
        } else {
            // high가 늘어날 차례: low를 거친다.
            low.push(x);
            high.push(low.top());
            low.pop();
        }
        // endl은 줄마다 출력을 내보내서 느리다.
        cout << low.top() << '\n';
    }
}
