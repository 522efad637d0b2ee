#include <vector>
using namespace std;

int dfs(const vector<vector<int>>& graph, vector<bool>& visited, int v) {
    visited[v] = true;
    int size = 1;
    for (int w : graph[v]) {
        if (!visited[w]) size += dfs(graph, visited, w);
    }
    return size;
}

int solution(int n, vector<vector<int>> results) {
    // --8<-- [start:build]
    vector<vector<int>> wins(n + 1), losses(n + 1);
    for (const vector<int>& result : results) {
        int a = result[0], b = result[1];
        wins[a].push_back(b);
        losses[b].push_back(a);
    }
    // --8<-- [end:build]
    int count = 0;
    for (int v = 1; v <= n; v++) {
        // --8<-- [start:judge]
        vector<bool> below(n + 1), above(n + 1);
        int weaker = dfs(wins, below, v) - 1;
        int stronger = dfs(losses, above, v) - 1;
        if (weaker + stronger == n - 1) count++;
        // --8<-- [end:judge]
    }
    return count;
}
