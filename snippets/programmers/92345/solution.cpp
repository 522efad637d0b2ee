#include <algorithm>
#include <vector>
using namespace std;

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
const int INF = 100;  // 발판이 25개 이하이므로 어느 게임보다도 길다.

// --8<-- [start:play]
int play(vector<vector<int>>& board, int r, int c, int other_r, int other_c) {
    // 같은 발판에 있던 상대가 떠났다.
    if (board[r][c] == 0) return 0;
    int n = board.size(), m = board[0].size();
    int fastest_win = INF, slowest_loss = 0;
    board[r][c] = 0;
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (board[nr][nc] == 0) continue;
        int moves = 1 + play(board, other_r, other_c, nr, nc);
        // 홀수면 마지막으로 움직이는 사람이 나다.
        if (moves % 2 == 1) fastest_win = min(fastest_win, moves);
        else slowest_loss = max(slowest_loss, moves);
    }
    board[r][c] = 1;
    // --8<-- [start:choose]
    return fastest_win < INF ? fastest_win : slowest_loss;
    // --8<-- [end:choose]
}
// --8<-- [end:play]

int solution(vector<vector<int>> board, vector<int> aloc, vector<int> bloc) {
    return play(board, aloc[0], aloc[1], bloc[0], bloc[1]);
}
