// 숨바꼭질 3: 힙 대신 덱을 쓰는 0-1 BFS.
#include <algorithm>
#include <iostream>
#include <deque>
#include <utility>
#include <vector>
using namespace std;

const int INF = 100000000;

// --8<-- [start:search]
int least_time(int n, int k) {
    // K를 한 칸 지나쳤다가 돌아올 수 있다.
    int limit = max(n, k + 1);
    vector<int> dist(limit + 1, INF);
    dist[n] = 0;
    deque<pair<int, int>> q;
    q.push_back({0, n});
    while (!q.empty()) {
        auto [d, x] = q.front();
        q.pop_front();
        if (d > dist[x]) {
            continue;
        }
        // 꺼낼 때 확정되므로 여기서 멈춰도 된다.
        if (x == k) {
            break;
        }
        pair<int, int> moves[] = {{x - 1, 1}, {x + 1, 1}, {2 * x, 0}};
        for (auto [nx, cost] : moves) {
            if (0 <= nx && nx <= limit && d + cost < dist[nx]) {
                dist[nx] = d + cost;
                // 시간이 그대로면 맨 앞, 늘면 맨 뒤다.
                if (cost == 0) {
                    q.push_front({d, nx});
                } else {
                    q.push_back({d + 1, nx});
                }
            }
        }
    }
    return dist[k];
}
// --8<-- [end:search]

int main() {
    int n, k;
    cin >> n >> k;
    cout << least_time(n, k) << '\n';
}
