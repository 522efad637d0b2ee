#include <algorithm>
#include <cstdlib>
#include <vector>
using namespace std;

vector<vector<int>> graph;
vector<bool> visited;

// --8<-- [start:dfs]
int dfs(int v) {
    visited[v] = true;
    int size = 1;
    for (int w : graph[v]) {
        if (!visited[w]) size += dfs(w);
    }
    return size;
}
// --8<-- [end:dfs]

int solution(int n, vector<vector<int>> wires) {
    graph.assign(n + 1, vector<int>());
    for (const vector<int>& wire : wires) {
        graph[wire[0]].push_back(wire[1]);
        graph[wire[1]].push_back(wire[0]);
    }
    int best = n;
    for (const vector<int>& wire : wires) {
        int a = wire[0], b = wire[1];
        // --8<-- [start:cut]
        visited.assign(n + 1, false);
        // b를 막으면 이 전선을 끊은 것과 같다.
        visited[b] = true;
        int size = dfs(a);
        best = min(best, abs(size - (n - size)));
        // --8<-- [end:cut]
    }
    return best;
}
