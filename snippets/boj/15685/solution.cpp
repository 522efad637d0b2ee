// 드래곤 커브: 방향의 목록을 늘린 뒤 그대로 걸으며 점을 찍는다.
#include <iostream>
#include <vector>
using namespace std;

// 좌표가 0부터 100까지라 점은 101개다.
const int SIZE = 101;
bool board[SIZE][SIZE];

// --8<-- [start:directions]
vector<int> directions(int d, int g) {
    vector<int> ways = {d};
    while (g--) {
        // push_back은 반복자를 무효로 만들 수
        // 있으므로 인덱스로 거슬러 간다.
        int last = ways.size() - 1;
        for (int i = last; i >= 0; i--)
            ways.push_back((ways[i] + 1) % 4);
    }
    return ways;
}
// --8<-- [end:directions]

// --8<-- [start:walk]
// 오른쪽, 위, 왼쪽, 아래. 문제의 방향 번호와 같다.
const int DR[] = {0, -1, 0, 1};
const int DC[] = {1, 0, -1, 0};

void walk(int r, int c, const vector<int>& ways) {
    board[r][c] = true;
    for (int way : ways) {
        // --8<-- [start:step]
        r += DR[way];
        c += DC[way];
        board[r][c] = true;
        // --8<-- [end:step]
    }
}
// --8<-- [end:walk]

// --8<-- [start:count_squares]
int count_squares() {
    int count = 0;
    for (int r = 0; r < SIZE - 1; r++)
        for (int c = 0; c < SIZE - 1; c++)
            if (board[r][c] && board[r][c + 1]
                && board[r + 1][c]
                && board[r + 1][c + 1])
                // --8<-- [start:found]
                count++;
                // --8<-- [end:found]
    return count;
}
// --8<-- [end:count_squares]

int main() {
    int n;
    cin >> n;
    while (n--) {
        int c, r, d, g;
        // x가 열이고 y가 행이다.
        cin >> c >> r >> d >> g;
        walk(r, c, directions(d, g));
    }
    cout << count_squares() << '\n';
}
