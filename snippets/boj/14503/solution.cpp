// 로봇 청소기: 제자리 회전을 묶어 한 칸씩 움직인다.
#include <iostream>
using namespace std;

// --8<-- [start:constants]
const int DIRTY = 0, WALL = 1, CLEAN = 2;
// 입력의 방향 번호와 같은 북, 동, 남, 서 순서다.
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
// --8<-- [end:constants]
int room[50][50];

// --8<-- [start:look]
int look(int r, int c, int d) {
    for (int i = 0; i < 4; i++) {
        // 먼저 돌고 나서 본다. 1을 빼면 음수가 될 수 있어 3을 더한다.
        d = (d + 3) % 4;
        if (room[r + DR[d]][c + DC[d]] == DIRTY) return d;
    }
    return -1;
}
// --8<-- [end:look]

// --8<-- [start:clean]
int clean(int r, int c, int d) {
    int count = 0;
    while (true) {
        // --8<-- [start:sweep]
        if (room[r][c] == DIRTY) {
            room[r][c] = CLEAN;
            count++;
        }
        // --8<-- [end:sweep]
        int found = look(r, c, d);
        if (found != -1) {
            // --8<-- [start:forward]
            d = found;
            r += DR[d];
            c += DC[d];
            // --8<-- [end:forward]
        } else {
            // --8<-- [start:backward]
            // 후진은 방향을 바꾸지 않는다.
            r -= DR[d];
            c -= DC[d];
            if (room[r][c] == WALL) return count;
            // --8<-- [end:backward]
        }
    }
}
// --8<-- [end:clean]

int main() {
    int n, m, r, c, d;
    cin >> n >> m >> r >> c >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> room[i][j];
    cout << clean(r, c, d) << '\n';
}
