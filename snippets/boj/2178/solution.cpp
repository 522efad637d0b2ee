// 미로 탐색: 가까운 칸부터 차례로 거리를 적는다.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int fewest_cells(const vector<string>& maze, int n, int m) {
    // 거리는 1부터라서 0을 미방문으로 쓴다.
    vector<vector<int>> dist(n, vector<int>(m, 0));
    queue<pair<int, int>> q;
    dist[0][0] = 1;
    q.push({0, 0});
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (maze[nr][nc] == '0' || dist[nr][nc] != 0) continue;
            // 넣을 때 적어야 두 번 넣지 않는다.
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return dist[n - 1][m - 1];
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> maze(n);
    for (string& row : maze) cin >> row;
    cout << fewest_cells(maze, n, m) << '\n';
}
