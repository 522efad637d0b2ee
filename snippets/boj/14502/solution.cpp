// 연구소: 벽 세 개를 세우는 방법마다 BFS로 바이러스를 퍼뜨려 본다.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int EMPTY = 0, WALL = 1, VIRUS = 2;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
int n, m;
vector<vector<int>> lab;
vector<pair<int, int>> viruses;

// --8<-- [start:safe_area]
int safe_area(const vector<pair<int, int>>& walls) {
    // --8<-- [start:build]
    // vector는 대입하면 안쪽의 행까지 모두 복사된다.
    vector<vector<int>> grid = lab;
    for (auto [r, c] : walls) grid[r][c] = WALL;
    // --8<-- [end:build]

    queue<pair<int, int>> q;
    for (auto virus : viruses) q.push(virus);
    // --8<-- [start:spread]
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (grid[nr][nc] != EMPTY) continue;
            // 바이러스로 바꾸는 것이 방문 처리다.
            grid[nr][nc] = VIRUS;
            q.push({nr, nc});
        }
    }
    // --8<-- [end:spread]

    int safe = 0;
    for (const auto& row : grid) safe += count(row.begin(), row.end(), EMPTY);
    return safe;
}
// --8<-- [end:safe_area]

int main() {
    cin >> n >> m;
    lab.assign(n, vector<int>(m));
    vector<pair<int, int>> empties;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            cin >> lab[r][c];
            if (lab[r][c] == EMPTY) empties.push_back({r, c});
            if (lab[r][c] == VIRUS) viruses.push_back({r, c});
        }
    }

    // --8<-- [start:best_area]
    int best = 0, size = empties.size();
    // i < j < k로 고르면 같은 세 칸이 한 번만 나온다.
    for (int i = 0; i < size; i++) {
        for (int j = i + 1; j < size; j++) {
            for (int k = j + 1; k < size; k++) {
                vector<pair<int, int>> walls = {
                    empties[i], empties[j], empties[k]};
                best = max(best, safe_area(walls));
            }
        }
    }
    cout << best << '\n';
    // --8<-- [end:best_area]
}
