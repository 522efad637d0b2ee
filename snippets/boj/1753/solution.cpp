// 최단경로: 가까운 정점부터 거리를 확정한다.
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

// 가장 먼 거리 199,990보다 크면 된다.
const int INF = 100000000;

using Pair = pair<int, int>;

// graph[u]: u에서 나가는 (도착점, 가중치)
vector<int> dijkstra(const vector<vector<Pair>>& graph, int start) {
    vector<int> dist(graph.size(), INF);
    dist[start] = 0;
    // (거리, 정점). greater가 있어야 가까운 것부터 나온다.
    priority_queue<Pair, vector<Pair>, greater<Pair>> heap;
    heap.push({0, start});
    while (!heap.empty()) {
        auto [d, u] = heap.top();
        heap.pop();
        // 넣은 뒤에 더 짧은 길을 찾은 항목이다.
        if (d > dist[u]) {
            continue;
        }
        for (auto [v, w] : graph[u]) {
            if (d + w < dist[v]) {
                dist[v] = d + w;
                heap.push({d + w, v});
            }
        }
    }
    return dist;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m, start;
    cin >> n >> m >> start;
    vector<vector<Pair>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        graph[u].push_back({v, w});
    }

    vector<int> dist = dijkstra(graph, start);
    for (int v = 1; v <= n; v++) {
        if (dist[v] == INF) {
            cout << "INF\n";
        } else {
            cout << dist[v] << '\n';
        }
    }
}
