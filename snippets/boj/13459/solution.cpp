// 구슬 탈출: 앞선 구슬부터 굴려 기울이기 한 번을 계산한다.
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// --8<-- [start:constants]
using Cell = pair<int, int>;
using State = pair<Cell, Cell>;  // (빨강, 파랑)
const int LIMIT = 10;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
// 구멍에 빠진 구슬은 판 밖에 둔다.
const Cell GONE = {-1, -1};
// --8<-- [end:constants]
string board[10];

// --8<-- [start:slide]
Cell slide(Cell marble, int d, Cell other) {
    auto [r, c] = marble;
    while (board[r][c] != 'O') {
        int nr = r + DR[d], nc = c + DC[d];
        // 판의 R과 B는 처음 위치일 뿐 빈칸이다.
        if (board[nr][nc] == '#') return {r, c};
        if (Cell(nr, nc) == other) return {r, c};
        r = nr;
        c = nc;
    }
    return GONE;
}
// --8<-- [end:slide]

// --8<-- [start:tilt]
State tilt(Cell red, Cell blue, int d) {
    // 기울인 방향으로 빨강이 몇 칸 앞서는가.
    int lead = (red.first - blue.first) * DR[d]
             + (red.second - blue.second) * DC[d];
    if (lead > 0) {
        red = slide(red, d, blue);
        blue = slide(blue, d, red);
    } else {
        blue = slide(blue, d, red);
        red = slide(red, d, blue);
    }
    return {red, blue};
}
// --8<-- [end:tilt]

// --8<-- [start:can_escape]
bool can_escape(State start) {
    set<State> seen = {start};
    vector<State> layer = {start};
    for (int count = 0; count < LIMIT; count++) {
        vector<State> next_layer;
        for (auto [old_red, old_blue] : layer) {
            for (int d = 0; d < 4; d++) {
                auto [red, blue] = tilt(old_red, old_blue, d);
                // 함께 빠져도 실패라 파랑부터 본다.
                if (blue == GONE) continue;
                if (red == GONE) return true;
                if (seen.count({red, blue})) continue;
                seen.insert({red, blue});
                next_layer.push_back({red, blue});
            }
        }
        layer = next_layer;
    }
    return false;
}
// --8<-- [end:can_escape]

int main() {
    int n, m;
    cin >> n >> m;
    Cell red, blue;
    for (int r = 0; r < n; r++) {
        cin >> board[r];
        for (int c = 0; c < m; c++) {
            if (board[r][c] == 'R') red = {r, c};
            if (board[r][c] == 'B') blue = {r, c};
        }
    }
    cout << (can_escape({red, blue}) ? 1 : 0) << '\n';
}
