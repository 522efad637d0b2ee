// 미로 탐색: 가까운 칸부터 차례로 거리를 정한다.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// --8<-- [start:prepare]
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int fewest_cells(const vector<string>& maze, int n, int m) {
    // 거리는 1부터라서 0을 미방문으로 쓴다.
    vector<vector<int>> dist(n, vector<int>(m, 0));
    queue<pair<int, int>> q;
    // --8<-- [start:begin]
    dist[0][0] = 1;
    q.push({0, 0});
    // --8<-- [end:begin]
    // --8<-- [end:prepare]
    // --8<-- [start:search]
    while (!q.empty()) {
        // --8<-- [start:take]
        auto [r, c] = q.front();
        q.pop();
        // --8<-- [end:take]
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (maze[nr][nc] == '0' || dist[nr][nc] != 0) continue;
            // 넣을 때 저장해야 두 번 넣지 않는다.
            // --8<-- [start:write]
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
            // --8<-- [end:write]
        }
    }
    return dist[n - 1][m - 1];
    // --8<-- [end:search]
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> maze(n);
    for (string& row : maze) cin >> row;
    cout << fewest_cells(maze, n, m) << '\n';
}
