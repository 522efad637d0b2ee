// 최단 경로를 구하는 세 가지 방법. 정점 번호는 0부터다.
#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// --8<-- [start:types]
const long long INF = 1e18;

struct Edge {
    int u, v, w;  // 출발, 도착, 가중치
};

// graph[u]에는 (도착, 가중치)를 담는다.
vector<vector<pair<int, int>>> adjacency(int n, const vector<Edge>& edges) {
    vector<vector<pair<int, int>>> graph(n);
    for (auto [u, v, w] : edges) graph[u].push_back({v, w});
    return graph;
}
// --8<-- [end:types]

// --8<-- [start:dijkstra]
// 앞 정점은 넘겨받은 prev에 채운다.
vector<long long> dijkstra(const vector<vector<pair<int, int>>>& graph,
                           int start, vector<int>& prev) {
    vector<long long> dist(graph.size(), INF);
    prev.assign(graph.size(), -1);
    dist[start] = 0;
    using Item = pair<long long, int>;
    priority_queue<Item, vector<Item>, greater<Item>> heap;
    heap.push({0, start});
    while (!heap.empty()) {
        auto [d, u] = heap.top();
        heap.pop();
        // 넣은 뒤에 더 짧은 길을 찾은 항목이다.
        if (d > dist[u]) continue;
        // --8<-- [start:relax]
        for (auto [v, w] : graph[u]) {
            if (d + w < dist[v]) {
                dist[v] = d + w;
                prev[v] = u;
                heap.push({d + w, v});
            }
        }
        // --8<-- [end:relax]
    }
    return dist;
}
// --8<-- [end:dijkstra]

// --8<-- [start:path_to]
// v는 도달할 수 있는 정점이어야 한다.
vector<int> pathTo(const vector<int>& prev, int v) {
    vector<int> path;
    for (; v != -1; v = prev[v]) path.push_back(v);
    reverse(path.begin(), path.end());
    return path;
}
// --8<-- [end:path_to]

// --8<-- [start:bellman_ford]
vector<long long> bellmanFord(int n, const vector<Edge>& edges, int start) {
    vector<long long> dist(n, INF);
    dist[start] = 0;
    for (int round = 0; round < n; round++) {
        // --8<-- [start:sweep]
        bool changed = false;
        for (auto [u, v, w] : edges) {
            if (dist[u] != INF && dist[u] + w < dist[v]) {
                dist[v] = dist[u] + w;
                changed = true;
            }
        }
        // --8<-- [end:sweep]
        if (!changed) return dist;
    }
    // n번째에도 줄었다면 음수 사이클이 있다.
    return {};
}
// --8<-- [end:bellman_ford]

// --8<-- [start:floyd]
vector<vector<long long>> floyd(int n, const vector<Edge>& edges) {
    vector<vector<long long>> dist(n, vector<long long>(n, INF));
    for (int v = 0; v < n; v++) dist[v][v] = 0;
    for (auto [u, v, w] : edges) {
        dist[u][v] = min(dist[u][v], (long long)w);
    }
    // 거쳐 가는 정점 k가 맨 바깥이다.
    for (int k = 0; k < n; k++) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (dist[i][k] == INF || dist[k][j] == INF) continue;
                long long via = dist[i][k] + dist[k][j];
                if (via < dist[i][j]) dist[i][j] = via;
            }
        }
    }
    return dist;
}
// --8<-- [end:floyd]

vector<string> asWords(const vector<long long>& dist) {
    vector<string> words;
    for (long long d : dist) words.push_back(d == INF ? "inf" : to_string(d));
    return words;
}

template <typename T>
void show(const vector<T>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<Edge> edges(m);
    bool negative = false;
    for (auto& [u, v, w] : edges) {
        cin >> u >> v >> w;
        if (w < 0) negative = true;
    }
    vector<long long> dist = bellmanFord(n, edges, 0);
    show(asWords(dist));
    if (!dist.empty()) show(asWords(floyd(n, edges)[0]));
    if (!negative) {
        vector<int> prev;
        show(asWords(dijkstra(adjacency(n, edges), 0, prev)));
        show(pathTo(prev, n - 1));
    }
}
