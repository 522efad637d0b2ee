#include <vector>
using namespace std;

int solution(vector<vector<int>> board, vector<vector<int>> skill) {
    int n = board.size(), m = board[0].size();
    vector<vector<int>> diff(n + 1, vector<int>(m + 1));
    for (const vector<int>& s : skill) {
        int r1 = s[1], c1 = s[2], r2 = s[3], c2 = s[4];
        int value = s[0] == 1 ? -s[5] : s[5];
        // --8<-- [start:mark]
        diff[r1][c1] += value;
        diff[r1][c2 + 1] -= value;
        diff[r2 + 1][c1] -= value;
        diff[r2 + 1][c2 + 1] += value;
        // --8<-- [end:mark]
    }
    // --8<-- [start:down]
    for (int r = 1; r <= n; r++) {
        for (int c = 0; c <= m; c++) diff[r][c] += diff[r - 1][c];
    }
    // --8<-- [end:down]
    // --8<-- [start:across]
    for (int r = 0; r <= n; r++) {
        for (int c = 1; c <= m; c++) diff[r][c] += diff[r][c - 1];
    }
    // --8<-- [end:across]
    // --8<-- [start:count]
    int count = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (board[r][c] + diff[r][c] > 0) count++;
        }
    }
    // --8<-- [end:count]
    return count;
}
