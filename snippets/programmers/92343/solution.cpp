#include <algorithm>
#include <vector>
using namespace std;

vector<bool> visited;
int best;

void dfs(const vector<int>& info, const vector<vector<int>>& edges,
         int mask, int sheep, int wolves) {
    if (wolves >= sheep || visited[mask]) return;
    // --8<-- [start:visit]
    visited[mask] = true;
    best = max(best, sheep);
    // --8<-- [end:visit]
    for (const vector<int>& edge : edges) {
        int parent = edge[0], child = edge[1];
        // 방문한 어느 노드의 자식으로든 갈 수 있다.
        if ((mask & (1 << parent)) && !(mask & (1 << child))) {
            int wolf = info[child];
            dfs(info, edges, mask | (1 << child), sheep + 1 - wolf,
                wolves + wolf);
        }
    }
}

int solution(vector<int> info, vector<vector<int>> edges) {
    visited.assign(1 << info.size(), false);
    best = 0;
    dfs(info, edges, 1, 1, 0);
    return best;
}
