#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int solution(vector<vector<int>> maps) {
    int n = maps.size(), m = maps[0].size();
    // --8<-- [start:begin]
    vector<vector<int>> dist(n, vector<int>(m, -1));
    dist[0][0] = 1;
    queue<pair<int, int>> q;
    q.push({0, 0});
    // --8<-- [end:begin]
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (maps[nr][nc] == 0 || dist[nr][nc] != -1) continue;
            // --8<-- [start:write]
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
            // --8<-- [end:write]
        }
    }
    // --8<-- [start:answer]
    // 닿지 못했다면 -1이 그대로 남아 있다.
    return dist[n - 1][m - 1];
    // --8<-- [end:answer]
}
