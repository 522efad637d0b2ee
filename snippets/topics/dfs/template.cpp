// 그래프와 DFS: 인접 리스트, 깊이 우선 탐색, 플러드 필.
#include <iostream>
#include <sstream>
#include <stack>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// --8<-- [start:build]
vector<vector<int>> buildGraph(int n, const vector<pair<int, int>>& edges) {
    // 번호가 1부터라서 0번 칸은 비워 둔다.
    vector<vector<int>> graph(n + 1);
    for (auto [a, b] : edges) {
        graph[a].push_back(b);
        // 방향 그래프라면 이 줄을 뺀다.
        graph[b].push_back(a);
    }
    return graph;
}
// --8<-- [end:build]

// --8<-- [start:dfs]
void dfs(const vector<vector<int>>& graph, vector<bool>& visited, int v) {
    // --8<-- [start:mark]
    visited[v] = true;
    // --8<-- [end:mark]
    // --8<-- [start:neighbors]
    for (int w : graph[v]) {
        if (!visited[w]) dfs(graph, visited, w);
    }
    // --8<-- [end:neighbors]
}
// --8<-- [end:dfs]

// --8<-- [start:stack]
vector<bool> reachable(const vector<vector<int>>& graph, int start) {
    vector<bool> visited(graph.size());
    visited[start] = true;
    stack<int> st;
    st.push(start);
    while (!st.empty()) {
        int v = st.top();
        st.pop();
        for (int w : graph[v]) {
            if (visited[w]) continue;
            // 넣을 때 표시해야 두 번 넣지 않는다.
            visited[w] = true;
            st.push(w);
        }
    }
    return visited;
}
// --8<-- [end:stack]

// --8<-- [start:grid]
// 위, 아래, 왼쪽, 오른쪽
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

// (r, c)와 이어진 1을 모두 지우고 그 개수를 센다.
int flood(vector<vector<int>>& grid, int r, int c) {
    int n = grid.size(), m = grid[0].size();
    // 1을 0으로 지우는 것이 방문 처리다.
    grid[r][c] = 0;
    int size = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (grid[nr][nc] == 1) size += flood(grid, nr, nc);
    }
    return size;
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
    int n, m, rows;
    cin >> n >> m;
    vector<pair<int, int>> edges(m);
    for (auto& [a, b] : edges) cin >> a >> b;
    auto graph = buildGraph(n, edges);
    vector<bool> visited(n + 1);
    dfs(graph, visited, 1);
    vector<int> found;
    for (int v = 1; v <= n; v++) {
        if (visited[v]) found.push_back(v);
    }
    show(found);
    cout << (reachable(graph, 1) == visited) << '\n';
    cin >> rows;
    vector<vector<int>> grid(rows);
    for (auto& row : grid) row = readInts();
    cout << flood(grid, 0, 0) << '\n';
}
