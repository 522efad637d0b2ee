// 요세푸스 문제: K - 1명을 큐의 뒤로 보내고 다음 사람을 꺼낸다.
#include <iostream>
#include <queue>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    // 맨 앞이 다음에 셀 사람이다.
    // --8<-- [start:line]
    queue<int> q;
    for (int person = 1; person <= n; person++) q.push(person);
    // --8<-- [end:line]
    cout << '<';
    while (!q.empty()) {
        // 세기만 하고 지나간 사람은 한 바퀴 뒤에 다시 센다.
        // --8<-- [start:skip]
        for (int i = 0; i < k - 1; i++) {
            q.push(q.front());
            q.pop();
        }
        // --8<-- [end:skip]
        // --8<-- [start:leave]
        cout << q.front();
        q.pop();
        // --8<-- [end:leave]
        // 마지막 사람 뒤에는 쉼표가 없다.
        cout << (q.empty() ? ">\n" : ", ");
    }
}
