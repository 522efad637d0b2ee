// 특정한 최단 경로: 힙 없이, 가장 가까운 정점을 매번 순회해서 찾는다.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

// 어떤 답보다도 크고, 셋을 더해도 int에 들어간다.
const int INF = 100000000;

// --8<-- [start:dijkstra]
// graph[u]: u에서 나가는 (도착점, 가중치)
vector<int> dijkstra(const vector<vector<pair<int, int>>>& graph,
                     int start) {
    vector<int> dist(graph.size(), INF);
    dist[start] = 0;
    int n = graph.size() - 1;
    vector<bool> done(n + 1, false);
    for (int turn = 0; turn < n; turn++) {
        // 정점이 적어 매번 모두 보아도 된다.
        int u = -1;
        for (int v = 1; v <= n; v++) {
            if (!done[v] && (u == -1 || dist[v] < dist[u])) u = v;
        }
        done[u] = true;
        for (auto [v, w] : graph[u]) dist[v] = min(dist[v], dist[u] + w);
    }
    return dist;
}
// --8<-- [end:dijkstra]

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, c;
        cin >> a >> b >> c;
        graph[a].push_back({b, c});
        graph[b].push_back({a, c});
    }
    int v1, v2;
    cin >> v1 >> v2;

    // 양방향이라 v1까지의 거리는 v1에서 잰 거리와 같다.
    vector<int> d1 = dijkstra(graph, v1);
    vector<int> d2 = dijkstra(graph, v2);
    int v1_first = d1[1] + d1[v2] + d2[n];
    int v2_first = d2[1] + d2[v1] + d1[n];
    int best = min(v1_first, v2_first);
    // 한 구간만 끊겨도 합은 INF 이상이다.
    cout << (best >= INF ? -1 : best) << '\n';
}
