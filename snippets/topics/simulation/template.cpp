// 격자 시뮬레이션의 뼈대: 이동, 동시 갱신, 회전, 중력, 주기.
#include <iostream>
#include <map>
#include <vector>
using namespace std;

// --8<-- [start:walk]
// 북, 동, 남, 서. 번호가 1 늘면 우회전이다.
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};

bool inside(const vector<vector<int>>& grid, int r, int c) {
    int n = grid.size(), m = grid[0].size();
    return 0 <= r && r < n && 0 <= c && c < m;
}

vector<vector<int>> spiral(int n, int m) {
    vector<vector<int>> grid(n, vector<int>(m));
    int r = 0, c = 0, d = 1;
    for (int number = 1; number <= n * m; number++) {
        grid[r][c] = number;
        // --8<-- [start:look]
        // 옮기기 전에 갈 칸부터 따져 본다.
        int nr = r + DR[d], nc = c + DC[d];
        if (!inside(grid, nr, nc) || grid[nr][nc] != 0) {
            d = (d + 1) % 4;
        }
        // --8<-- [end:look]
        r += DR[d];
        c += DC[d];
    }
    return grid;
}
// --8<-- [end:walk]

// --8<-- [start:spread]
vector<vector<int>> spread(const vector<vector<int>>& old) {
    int n = old.size(), m = old[0].size();
    // old에서만 읽고 next에만 쓴다.
    vector<vector<int>> next = old;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            // --8<-- [start:cell]
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (inside(old, nr, nc) && old[nr][nc] == 1) {
                    next[r][c] = 1;
                }
            }
            // --8<-- [end:cell]
        }
    }
    return next;
}
// --8<-- [end:spread]

// --8<-- [start:rotate]
vector<vector<int>> rotate(const vector<vector<int>>& grid) {
    int n = grid.size(), m = grid[0].size();
    // N행 M열을 돌리면 M행 N열이 된다.
    vector<vector<int>> turned(m, vector<int>(n));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            turned[c][n - 1 - r] = grid[r][c];
        }
    }
    return turned;
}
// --8<-- [end:rotate]

// --8<-- [start:drop]
// 0이 빈칸일 때 블록을 아래로 떨어뜨린다.
void drop(vector<vector<int>>& grid) {
    int n = grid.size(), m = grid[0].size();
    for (int c = 0; c < m; c++) {
        int bottom = n - 1;  // 다음 블록이 놓일 행
        for (int r = n - 1; r >= 0; r--) {
            int block = grid[r][c];
            if (block == 0) continue;
            // r과 bottom이 같을 수 있어 먼저 비운다.
            grid[r][c] = 0;
            grid[bottom][c] = block;
            bottom--;
        }
    }
}
// --8<-- [end:drop]

// --8<-- [start:state_after]
// 한 단계. 문제의 규칙으로 바꿔 쓴다.
int advance(int state) {
    return state * state % 100;
}

int stateAfter(int state, long long steps) {
    vector<int> history;
    map<int, int> seen;
    for (int now = 0; now < steps; now++) {
        if (seen.count(state)) {
            int start = seen[state];
            int period = now - start;
            return history[start + (steps - start) % period];
        }
        seen[state] = now;
        history.push_back(state);
        state = advance(state);
    }
    return state;
}
// --8<-- [end:state_after]

void show(const vector<int>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    int n, m;
    long long steps;
    cin >> n >> m >> steps;
    for (const auto& row : rotate(spiral(n, m))) show(row);
    vector<vector<int>> fire(n, vector<int>(m));
    fire[0][0] = 1;
    fire = spread(fire);
    drop(fire);
    for (const auto& row : fire) show(row);
    cout << stateAfter(2, steps) << '\n';
}
