// 숨바꼭질: 수를 정점, 연산을 간선으로 보고 BFS를 한다.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

// --8<-- [start:prepare]
const int LIMIT = 100000;

int fewest_moves(int n, int k) {
    // 0도 올바른 거리라서 미방문은 -1이다.
    vector<int> dist(LIMIT + 1, -1);
    queue<int> q;
    // --8<-- [start:begin]
    dist[n] = 0;
    q.push(n);
    // --8<-- [end:begin]
// --8<-- [end:prepare]
    // --8<-- [start:search]
    while (dist[k] == -1) {
        // --8<-- [start:visit]
        int x = q.front();
        q.pop();
        for (int y : {x - 1, x + 1, 2 * x}) {
            // 범위를 먼저 보아야 dist[y]가 안전하다.
            if (0 <= y && y <= LIMIT && dist[y] == -1) {
                dist[y] = dist[x] + 1;
                q.push(y);
            }
        }
        // --8<-- [end:visit]
    }
    return dist[k];
    // --8<-- [end:search]
}

int main() {
    int n, k;
    cin >> n >> k;
    cout << fewest_moves(n, k) << '\n';
}
