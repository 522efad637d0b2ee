#include <deque>
#include <vector>
using namespace std;

int solution(vector<int> priorities, int location) {
    // --8<-- [start:line]
    // 우선순위는 겹칠 수 있으므로 번호를 넣는다.
    // queue는 순회할 수 없어서 deque를 쓴다.
    deque<int> q;
    for (int i = 0; i < (int)priorities.size(); i++) q.push_back(i);
    int turn = 0;
    // --8<-- [end:line]
    while (true) {
        int front = q.front();
        q.pop_front();
        bool has_higher = false;
        for (int other : q) {
            if (priorities[other] > priorities[front]) has_higher = true;
        }
        if (has_higher) {
            // --8<-- [start:defer]
            q.push_back(front);
            // --8<-- [end:defer]
        } else {
            // --8<-- [start:run]
            turn++;
            if (front == location) return turn;
            // --8<-- [end:run]
        }
    }
}
