// ACM Craft: 위상 정렬 순서로 건물마다 시작 시각을 정한다.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

// 배열을 함수 안에서 만들어 앞 테스트의 값이 남지 않는다.
int solve() {
    int n, k;
    cin >> n >> k;
    vector<int> cost(n + 1);
    for (int v = 1; v <= n; v++) {
        cin >> cost[v];
    }
    // --8<-- [start:finish]
    vector<vector<int>> graph(n + 1);
    vector<int> indegree(n + 1, 0);
    for (int i = 0; i < k; i++) {
        int x, y;
        cin >> x >> y;
        graph[x].push_back(y);
        indegree[y]++;
    }
    int w;
    cin >> w;

    // --8<-- [start:seed]
    vector<int> start(n + 1, 0), finish(n + 1, 0);
    queue<int> ready;
    for (int v = 1; v <= n; v++) {
        if (indegree[v] == 0) {
            ready.push(v);
        }
    }
    // --8<-- [end:seed]
    while (!ready.empty()) {
        // --8<-- [start:build]
        int u = ready.front();
        ready.pop();
        finish[u] = start[u] + cost[u];
        for (int v : graph[u]) {
            // 가장 늦게 끝나는 선행 건물을 기다린다.
            start[v] = max(start[v], finish[u]);
            indegree[v]--;
            if (indegree[v] == 0) {
                ready.push(v);
            }
        }
        // --8<-- [end:build]
    }
    return finish[w];
    // --8<-- [end:finish]
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int t;
    cin >> t;
    for (int i = 0; i < t; i++) {
        cout << solve() << '\n';
    }
}
