// 체스판 다시 칠하기: 자를 위치마다 두 무늬와 비교한다.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int repaint(const vector<string>& board, int top, int left) {
    // 왼쪽 위가 W인 체스판과 색이 다른 칸의 수
    int count = 0;
    for (int r = 0; r < 8; r++) {
        for (int c = 0; c < 8; c++) {
            char wanted = (r + c) % 2 == 0 ? 'W' : 'B';
            if (board[top + r][left + c] != wanted) count++;
        }
    }
    // 왼쪽 위가 B인 체스판과는 나머지 칸이 모두 다르다.
    return min(count, 64 - count);
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> board(n);
    for (string& row : board) cin >> row;
    int best = 64;
    // 마지막 시작 위치는 n - 8행, m - 8열이다.
    for (int top = 0; top <= n - 8; top++) {
        for (int left = 0; left <= m - 8; left++) {
            // --8<-- [start:keep]
            best = min(best, repaint(board, top, left));
            // --8<-- [end:keep]
        }
    }
    cout << best << '\n';
}
