// 숨바꼭질 3: 위치를 정점으로 보고 다익스트라로 푼다.
#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int INF = 100000000;

int least_time(int n, int k) {
    // K를 한 칸 지나쳤다가 돌아올 수 있다.
    int limit = max(n, k + 1);
    vector<int> dist(limit + 1, INF);
    dist[n] = 0;
    // (시간, 위치)를 넣고 시간이 작은 것부터 꺼낸다.
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    heap.push({0, n});
    while (!heap.empty()) {
        auto [d, x] = heap.top();
        heap.pop();
        if (d > dist[x]) {
            continue;
        }
        // --8<-- [start:arrive]
        // 꺼낼 때 확정되므로 여기서 멈춰도 된다.
        if (x == k) {
            break;
        }
        // --8<-- [end:arrive]
        // --8<-- [start:relax]
        pair<int, int> moves[] = {{x - 1, 1}, {x + 1, 1}, {2 * x, 0}};
        for (auto [nx, cost] : moves) {
            if (0 <= nx && nx <= limit && d + cost < dist[nx]) {
                dist[nx] = d + cost;
                heap.push({d + cost, nx});
            }
        }
        // --8<-- [end:relax]
    }
    return dist[k];
}

int main() {
    int n, k;
    cin >> n >> k;
    cout << least_time(n, k) << '\n';
}
