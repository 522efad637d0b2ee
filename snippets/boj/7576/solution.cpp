// 토마토: 익은 칸을 모두 큐에 넣고 BFS를 한 번만 한다.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
int n, m;
int box[1000][1000], dist[1000][1000];

// --8<-- [start:spread]
void spread(queue<pair<int, int>>& q) {
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (box[nr][nc] == 0 && dist[nr][nc] == -1) {
                // --8<-- [start:write]
                dist[nr][nc] = dist[r][c] + 1;
                q.push({nr, nc});
                // --8<-- [end:write]
            }
        }
    }
}
// --8<-- [end:spread]

int count_days() {
    // --8<-- [start:prepare]
    queue<pair<int, int>> q;
    // --8<-- [start:begin]
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            // 0일째도 있으므로 미방문은 -1이다.
            dist[r][c] = -1;
            if (box[r][c] == 1) {
                dist[r][c] = 0;
                q.push({r, c});
            }
        }
    }
    // --8<-- [end:begin]
    // 출발점을 다 넣은 뒤에 탐색을 시작한다.
    spread(q);
    // --8<-- [end:prepare]

    // --8<-- [start:answer]
    // --8<-- [start:count_days]
    int days = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            // 빈칸도 dist가 -1이므로 토마토인지 함께 본다.
            if (box[r][c] == 0 && dist[r][c] == -1) return -1;
            days = max(days, dist[r][c]);
        }
    }
    return days;
    // --8<-- [end:count_days]
    // --8<-- [end:answer]
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    // 열의 수가 먼저, 행의 수가 나중이다.
    cin >> m >> n;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) cin >> box[r][c];
    }
    cout << count_days() << '\n';
}
