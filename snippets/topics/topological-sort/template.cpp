// 위상 정렬: 순서를 구하고, 그 순서대로 값을 채운다.
#include <algorithm>
#include <iostream>
#include <queue>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:order]
// 사이클이 있으면 빈 리스트.
vector<int> topologicalOrder(const vector<vector<int>>& graph) {
    int n = graph.size();
    vector<int> indegree(n);
    for (int u = 0; u < n; u++) {
        for (int v : graph[u]) indegree[v]++;
    }
    // --8<-- [start:seed]
    queue<int> ready;
    for (int v = 0; v < n; v++) {
        if (indegree[v] == 0) ready.push(v);
    }
    vector<int> order;
    // --8<-- [end:seed]
    while (!ready.empty()) {
        // --8<-- [start:take]
        int u = ready.front();
        ready.pop();
        order.push_back(u);
        for (int v : graph[u]) {
            indegree[v]--;
            if (indegree[v] == 0) ready.push(v);
        }
        // --8<-- [end:take]
    }
    // 사이클 위의 정점은 서로를 끝없이 기다린다.
    if ((int)order.size() < n) order.clear();
    return order;
}
// --8<-- [end:order]

// --8<-- [start:finish]
vector<long long> finishTimes(
    const vector<vector<int>>& graph, const vector<int>& cost) {
    vector<int> order = topologicalOrder(graph);
    // 사이클이 있으면 끝낼 수 없다.
    if (order.empty()) return {};
    vector<long long> start(graph.size());
    vector<long long> finish(graph.size());
    for (int u : order) {
        // --8<-- [start:relax]
        // 앞선 일을 다 보았으니 start[u]는 확정이다.
        finish[u] = start[u] + cost[u];
        for (int v : graph[u]) {
            start[v] = max(start[v], finish[u]);
        }
        // --8<-- [end:relax]
    }
    return finish;
}
// --8<-- [end:finish]

vector<int> readInts() {
    string line;
    getline(cin >> ws, line);
    istringstream words(line);
    vector<int> a;
    for (int x; words >> x;) a.push_back(x);
    return a;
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
    vector<int> cost = readInts();
    vector<vector<int>> graph(cost.size());
    int m;
    cin >> m;
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        graph[u].push_back(v);
    }
    show(finishTimes(graph, cost));
}
