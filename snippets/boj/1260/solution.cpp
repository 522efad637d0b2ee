// DFS와 BFS: 이웃을 정렬해 두고 두 방법으로 방문한다.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<vector<int>> graph;
vector<bool> visited;

// --8<-- [start:dfs]
void dfs(int v) {
    // --8<-- [start:enter]
    visited[v] = true;
    cout << v << ' ';
    // --8<-- [end:enter]
    for (int w : graph[v]) {
        if (!visited[w]) dfs(w);
    }
}
// --8<-- [end:dfs]

// --8<-- [start:bfs]
void bfs(int start) {
    queue<int> q;
    visited[start] = true;
    q.push(start);
    while (!q.empty()) {
        // --8<-- [start:visit]
        int v = q.front();
        q.pop();
        cout << v << ' ';
        for (int w : graph[v]) {
            if (!visited[w]) {
                // 넣을 때 방문 처리해야 한 번만 들어간다.
                visited[w] = true;
                q.push(w);
            }
        }
        // --8<-- [end:visit]
    }
}
// --8<-- [end:bfs]

int main() {
    int n, m, start;
    cin >> n >> m >> start;
    // --8<-- [start:graph]
    graph.resize(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    // 번호가 작은 이웃부터 보게 한다. &가 없으면 복사본만 정렬된다.
    for (auto& neighbors : graph) sort(neighbors.begin(), neighbors.end());
    // --8<-- [end:graph]

    visited.assign(n + 1, false);
    dfs(start);
    cout << '\n';

    // DFS가 남긴 표시를 버리고 새로 시작한다.
    visited.assign(n + 1, false);
    bfs(start);
    cout << '\n';
}
