// 연결 요소의 개수: DFS를 새로 시작한 횟수를 센다.
#include <iostream>
#include <vector>
using namespace std;

vector<int> graph[1001];
bool visited[1001];

void dfs(int v) {
    visited[v] = true;
    for (int w : graph[v]) {
        if (!visited[w]) dfs(w);
    }
}

int main() {
    // 간선이 약 50만 줄까지 온다.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    // --8<-- [start:count]
    int count = 0;
    for (int start = 1; start <= n; start++) {
        // --8<-- [start:try]
        // 앞선 탐색이 닿지 못했다면 새 연결 요소다.
        if (!visited[start]) {
            dfs(start);
            count++;
        }
        // --8<-- [end:try]
    }
    cout << count << '\n';
    // --8<-- [end:count]
}
