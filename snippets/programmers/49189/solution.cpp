#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

int solution(int n, vector<vector<int>> edge) {
    vector<vector<int>> graph(n + 1);
    for (const vector<int>& e : edge) {
        graph[e[0]].push_back(e[1]);
        graph[e[1]].push_back(e[0]);
    }
    // --8<-- [start:begin]
    vector<int> dist(n + 1, -1);
    dist[1] = 0;
    queue<int> q;
    q.push(1);
    // --8<-- [end:begin]
    while (!q.empty()) {
        // --8<-- [start:visit]
        int v = q.front();
        q.pop();
        for (int w : graph[v]) {
            if (dist[w] == -1) {
                dist[w] = dist[v] + 1;
                q.push(w);
            }
        }
        // --8<-- [end:visit]
    }
    // --8<-- [start:count]
    int farthest = *max_element(dist.begin(), dist.end());
    return count(dist.begin(), dist.end(), farthest);
    // --8<-- [end:count]
}
