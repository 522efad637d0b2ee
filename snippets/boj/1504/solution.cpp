// 특정한 최단 경로: 세 구간의 최단 거리를 더한다.
#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

// 어떤 답보다도 크고, 셋을 더해도 int에 들어간다.
const int INF = 100000000;

// graph[u]: u에서 나가는 (도착점, 가중치)
vector<int> dijkstra(const vector<vector<pair<int, int>>>& graph,
                     int start) {
    vector<int> dist(graph.size(), INF);
    dist[start] = 0;
    // (거리, 정점). greater가 있어야 가까운 것부터 나온다.
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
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

    int n, m;
    cin >> n >> m;
    // --8<-- [start:read_graph]
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, c;
        cin >> a >> b >> c;
        graph[a].push_back({b, c});
        graph[b].push_back({a, c});
    }
    // --8<-- [end:read_graph]
    int v1, v2;
    cin >> v1 >> v2;

    // --8<-- [start:shortest_via]
    // 양방향이라 v1까지의 거리는 v1에서 잰 거리와 같다.
    vector<int> d1 = dijkstra(graph, v1);
    vector<int> d2 = dijkstra(graph, v2);
    // --8<-- [start:v1_first]
    int v1_first = d1[1] + d1[v2] + d2[n];
    // --8<-- [end:v1_first]
    // --8<-- [start:v2_first]
    int v2_first = d2[1] + d2[v1] + d1[n];
    // --8<-- [end:v2_first]
    int best = min(v1_first, v2_first);
    // 한 구간만 끊겨도 합은 INF 이상이다.
    cout << (best >= INF ? -1 : best) << '\n';
    // --8<-- [end:shortest_via]
}
