// 구슬 탈출 2: 두 구슬의 위치 쌍을 정점으로 삼아 BFS를 한다.
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>
using namespace std;

// --8<-- [start:constants]
using Cell = pair<int, int>;
using State = pair<Cell, Cell>;  // (빨강, 파랑)
const int LIMIT = 10;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
// --8<-- [end:constants]
string board[10];
Cell hole;

// --8<-- [start:tilt]
// --8<-- [start:slide]
// marble을 끝까지 굴리고, 구른 칸 수를 돌려준다.
int slide(Cell& marble, int d) {
    int moved = 0;
    while (marble != hole) {
        int nr = marble.first + DR[d], nc = marble.second + DC[d];
        if (board[nr][nc] == '#') break;
        marble = {nr, nc};
        moved++;
    }
    return moved;
}
// --8<-- [end:slide]

State tilt(State state, int d) {
    auto [red, blue] = state;
    int red_moved = slide(red, d), blue_moved = slide(blue, d);
    // 구멍에는 둘 다 들어갈 수 있다.
    if (red == blue && red != hole) {
        // --8<-- [start:push_back]
        Cell behind = {red.first - DR[d], red.second - DC[d]};
        // 더 많이 구른 구슬이 뒤에 있던 구슬이다.
        if (red_moved > blue_moved) red = behind;
        else blue = behind;
        // --8<-- [end:push_back]
    }
    return {red, blue};
}
// --8<-- [end:tilt]

// --8<-- [start:fewest_tilts]
int fewest_tilts(State start) {
    set<State> seen = {start};
    queue<pair<State, int>> q;
    q.push({start, 0});
    while (!q.empty()) {
        auto [state, count] = q.front();
        q.pop();
        // 여기서 더 기울이면 11번째가 된다.
        if (count == LIMIT) break;
        for (int d = 0; d < 4; d++) {
            // --8<-- [start:judge]
            auto [red, blue] = tilt(state, d);
            // 함께 빠져도 실패라 파랑부터 본다.
            if (blue == hole) continue;
            if (red == hole) return count + 1;
            // --8<-- [end:judge]
            // --8<-- [start:enqueue]
            if (seen.count({red, blue})) continue;
            seen.insert({red, blue});
            q.push({{red, blue}, count + 1});
            // --8<-- [end:enqueue]
        }
    }
    return -1;
}
// --8<-- [end:fewest_tilts]

int main() {
    int n, m;
    cin >> n >> m;
    Cell red, blue;
    for (int r = 0; r < n; r++) {
        cin >> board[r];
        for (int c = 0; c < m; c++) {
            if (board[r][c] == 'R') red = {r, c};
            if (board[r][c] == 'B') blue = {r, c};
            if (board[r][c] == 'O') hole = {r, c};
        }
    }
    cout << fewest_tilts({red, blue}) << '\n';
}
