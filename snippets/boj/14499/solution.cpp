// 주사위 굴리기: 굴릴 때마다 네 면의 값을 한 자리씩 돌린다.
#include <iostream>
#include <vector>
using namespace std;

// --8<-- [start:constants]
// 옆면의 번호는 명령과 같다. 1이 동, 2가 서, 3이 북, 4가 남이다.
const int TOP = 0, BOTTOM = 5;
// 명령을 그대로 인덱스로 쓰려고 0번 칸을 비워 둔다.
const int DR[] = {0, 0, 0, -1, 1};
const int DC[] = {0, 1, -1, 0, 0};
const int BACK[] = {0, 2, 1, 4, 3};
// --8<-- [end:constants]
int grid[20][20];

// --8<-- [start:roll]
vector<int> roll(const vector<int>& die, int front, int back) {
    // 옛 값을 덮어쓰지 않도록 사본에 쓴다. vector는 대입하면 복사된다.
    vector<int> rolled = die;
    // --8<-- [start:ring]
    rolled[front] = die[TOP];
    rolled[BOTTOM] = die[front];
    rolled[back] = die[BOTTOM];
    rolled[TOP] = die[back];
    // --8<-- [end:ring]
    return rolled;
}
// --8<-- [end:roll]

int main() {
    int n, m, r, c, k;
    cin >> n >> m >> r >> c >> k;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> grid[i][j];

    // --8<-- [start:play]
    vector<int> die(6, 0);
    while (k--) {
        int front;
        cin >> front;
        // --8<-- [start:command]
        int nr = r + DR[front], nc = c + DC[front];
        // --8<-- [start:skip]
        // 무시할 명령이면 아무것도 바꾸지 않는다.
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        // --8<-- [end:skip]
        r = nr;
        c = nc;
        die = roll(die, front, BACK[front]);
        // --8<-- [start:exchange]
        if (grid[r][c] == 0) {
            grid[r][c] = die[BOTTOM];
        } else {
            die[BOTTOM] = grid[r][c];
            grid[r][c] = 0;
        }
        // --8<-- [end:exchange]
        cout << die[TOP] << '\n';
        // --8<-- [end:command]
    }
    // --8<-- [end:play]
}
