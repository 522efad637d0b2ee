// 최단경로: 가까운 정점부터 거리를 확정한다.
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

// 가장 먼 거리 199,990보다 크면 된다.
const int INF = 100000000;

// --8<-- [start:dijkstra]
// graph[u]: u에서 나가는 (도착점, 가중치)
vector<int> dijkstra(const vector<vector<pair<int, int>>>& graph,
                     int start) {
    vector<int> dist(graph.size(), INF);
    dist[start] = 0;
    // (거리, 정점). greater가 있어야 가까운 것부터 나온다.
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    heap.push({0, start});
    while (!heap.empty()) {
        // --8<-- [start:pop]
        auto [d, u] = heap.top();
        heap.pop();
        // 넣은 뒤에 더 짧은 길을 찾은 항목이다.
        if (d > dist[u]) {
            continue;
        }
        // --8<-- [end:pop]
        // --8<-- [start:relax]
        for (auto [v, w] : graph[u]) {
            if (d + w < dist[v]) {
                dist[v] = d + w;
                heap.push({d + w, v});
            }
        }
        // --8<-- [end:relax]
    }
    return dist;
}
// --8<-- [end:dijkstra]

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m, start;
    cin >> n >> m >> start;
    // --8<-- [start:read_graph]
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        graph[u].push_back({v, w});
    }
    // --8<-- [end:read_graph]

    vector<int> dist = dijkstra(graph, start);
    for (int v = 1; v <= n; v++) {
        if (dist[v] == INF) {
            cout << "INF\n";
        } else {
            cout << dist[v] << '\n';
        }
    }
}
