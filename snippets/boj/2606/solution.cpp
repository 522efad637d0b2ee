// 바이러스: 1번에서 DFS를 하고 방문한 정점을 센다.
#include <iostream>
#include <vector>
using namespace std;

// 100번까지 쓰려면 101칸이 필요하다.
vector<int> graph[101];
bool visited[101];

// --8<-- [start:dfs]
void dfs(int v) {
    // --8<-- [start:mark]
    // 이웃이 v로 되돌아오기 전에 표시한다.
    visited[v] = true;
    // --8<-- [end:mark]
    for (int w : graph[v]) {
        if (!visited[w]) dfs(w);
    }
}
// --8<-- [end:dfs]

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        // 바이러스는 어느 쪽으로든 건너간다.
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    dfs(1);
    // --8<-- [start:count]
    // 1번은 빼고 2번부터 센다.
    int count = 0;
    for (int v = 2; v <= n; v++) {
        if (visited[v]) count++;
    }
    cout << count << '\n';
    // --8<-- [end:count]
}
