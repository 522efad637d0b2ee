// 너비 우선 탐색: 거리, 경로, 격자의 최단 거리.
#include <algorithm>
#include <iostream>
#include <queue>
#include <sstream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// --8<-- [start:bfs]
vector<int> dist, parent;

void bfs(const vector<vector<int>>& graph, const vector<int>& starts) {
    dist.assign(graph.size(), -1);
    parent.assign(graph.size(), -1);
    // --8<-- [start:begin]
    queue<int> q;
    for (int v : starts) {
        dist[v] = 0;
        q.push(v);
    }
    // --8<-- [end:begin]
    while (!q.empty()) {
        // --8<-- [start:visit]
        int v = q.front();
        q.pop();
        for (int w : graph[v]) {
            if (dist[w] != -1) continue;
            // 넣을 때 저장해야 한 번만 들어간다.
            dist[w] = dist[v] + 1;
            parent[w] = v;
            q.push(w);
        }
        // --8<-- [end:visit]
    }
}
// --8<-- [end:bfs]

// --8<-- [start:route]
vector<int> route(const vector<int>& parent, int goal) {
    vector<int> path;
    // 부모가 없는 정점이 출발점이다.
    for (int v = goal; v != -1; v = parent[v]) path.push_back(v);
    reverse(path.begin(), path.end());
    return path;
}
// --8<-- [end:route]

// --8<-- [start:grid]
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

vector<vector<int>> gridDistances(const vector<string>& grid, int sr, int sc) {
    int n = grid.size(), m = grid[0].size();
    vector<vector<int>> dist(n, vector<int>(m, -1));
    dist[sr][sc] = 0;
    queue<pair<int, int>> q;
    q.push({sr, sc});
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (grid[nr][nc] == '#' || dist[nr][nc] != -1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return dist;
}
// --8<-- [end:grid]

vector<int> readInts() {
    string line;
    getline(cin >> ws, line);
    istringstream words(line);
    vector<int> a;
    for (int x; words >> x;) a.push_back(x);
    return a;
}

void show(const vector<int>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> graph(n);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    bfs(graph, readInts());
    show(dist);
    show(route(parent, n - 1));
    vector<string> grid;
    for (string row; cin >> row;) grid.push_back(row);
    for (const auto& row : gridDistances(grid, 0, 0)) show(row);
}
