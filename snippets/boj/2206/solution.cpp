// 벽 부수고 이동하기: (칸, 부순 횟수)를 정점으로 BFS를 한다.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
// --8<-- [start:prepare]
// dist[부순 횟수][행][열]. 전역 배열은 미방문을 뜻하는 0으로 시작한다.
int dist[2][1000][1000];

int fewest_cells(const vector<string>& wall, int n, int m) {
    queue<tuple<int, int, int>> q;
    // --8<-- [start:begin]
    dist[0][0][0] = 1;
    q.push({0, 0, 0});
    // --8<-- [end:begin]
// --8<-- [end:prepare]
    // --8<-- [start:search]
    // --8<-- [start:fewest_cells]
    while (!q.empty()) {
        auto [r, c, broken] = q.front();
        q.pop();
        // 어느 층으로 도착해도 된다.
        if (r == n - 1 && c == m - 1) return dist[broken][r][c];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            // --8<-- [start:write]
            // 벽은 1이라 더하면 부순 횟수가 된다.
            int nb = broken + (wall[nr][nc] - '0');
            if (nb <= 1 && dist[nb][nr][nc] == 0) {
                dist[nb][nr][nc] = dist[broken][r][c] + 1;
                q.push({nr, nc, nb});
            }
            // --8<-- [end:write]
        }
    }
    return -1;
    // --8<-- [end:fewest_cells]
    // --8<-- [end:search]
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> wall(n);
    for (string& row : wall) cin >> row;
    cout << fewest_cells(wall, n, m) << '\n';
}
