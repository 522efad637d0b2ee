#include <algorithm>
#include <map>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

// --8<-- [start:cut]
vector<vector<int>> cut(const vector<pair<int, int>>& cells) {
    int top = cells[0].first, bottom = top;
    int left = cells[0].second, right = left;
    for (auto [r, c] : cells) {
        top = min(top, r);
        bottom = max(bottom, r);
        left = min(left, c);
        right = max(right, c);
    }
    vector<vector<int>> shape(bottom - top + 1, vector<int>(right - left + 1));
    for (auto [r, c] : cells) shape[r - top][c - left] = 1;
    return shape;
}
// --8<-- [end:cut]

// (r, c)와 이어져 있고 값이 같은 칸을 모은다.
vector<pair<int, int>> collect(const vector<vector<int>>& grid,
                               vector<vector<bool>>& visited, int r, int c) {
    int n = grid.size();
    vector<pair<int, int>> cells;
    queue<pair<int, int>> q;
    visited[r][c] = true;
    q.push({r, c});
    while (!q.empty()) {
        pair<int, int> cell = q.front();
        q.pop();
        cells.push_back(cell);
        for (int d = 0; d < 4; d++) {
            int nr = cell.first + DR[d], nc = cell.second + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (grid[nr][nc] != grid[r][c] || visited[nr][nc]) continue;
            visited[nr][nc] = true;
            q.push({nr, nc});
        }
    }
    return cells;
}

// 값이 value인 칸의 덩어리마다 그 모양을 구한다.
vector<vector<vector<int>>> find_shapes(const vector<vector<int>>& grid,
                                        int value) {
    int n = grid.size();
    vector<vector<bool>> visited(n, vector<bool>(n));
    vector<vector<vector<int>>> shapes;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (grid[r][c] == value && !visited[r][c]) {
                shapes.push_back(cut(collect(grid, visited, r, c)));
            }
        }
    }
    return shapes;
}

vector<vector<int>> rotate(const vector<vector<int>>& shape) {
    int n = shape.size(), m = shape[0].size();
    vector<vector<int>> turned(m, vector<int>(n));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) turned[c][n - 1 - r] = shape[r][c];
    }
    return turned;
}

// --8<-- [start:match]
int solution(vector<vector<int>> game_board, vector<vector<int>> table) {
    // 모양마다 남은 조각의 수.
    map<vector<vector<int>>, int> stock;
    for (const auto& piece : find_shapes(table, 1)) stock[piece]++;
    int filled = 0;
    for (auto hole : find_shapes(game_board, 0)) {
        for (int turn = 0; turn < 4; turn++) {
            // --8<-- [start:attempt]
            if (stock[hole] > 0) {
                stock[hole]--;
                for (const auto& row : hole) {
                    filled += count(row.begin(), row.end(), 1);
                }
                break;
            }
            // --8<-- [end:attempt]
            hole = rotate(hole);
        }
    }
    return filled;
}
// --8<-- [end:match]
