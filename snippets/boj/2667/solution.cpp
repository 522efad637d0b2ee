// 단지번호붙이기: 새 집을 만날 때마다 단지 전체를 돌며 센다.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:dfs]
// 위, 아래, 왼쪽, 오른쪽
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};
int n;
string board[25];
bool visited[25][25];

int dfs(int r, int c) {
    // --8<-- [start:mark]
    visited[r][c] = true;
    int size = 1;
    // --8<-- [end:mark]
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d];
        int nc = c + DC[d];
        // 칸을 읽기 전에 범위부터 확인한다.
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (board[nr][nc] == '1' && !visited[nr][nc]) {
            size += dfs(nr, nc);
        }
    }
    return size;
}
// --8<-- [end:dfs]

int main() {
    cin >> n;
    // int로 읽으면 한 줄이 수 하나가 되므로 문자열로 읽는다.
    for (int r = 0; r < n; r++) cin >> board[r];
    vector<int> sizes;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (board[r][c] == '1' && !visited[r][c]) {
                sizes.push_back(dfs(r, c));
            }
        }
    }
    // --8<-- [start:report]
    sort(sizes.begin(), sizes.end());
    cout << sizes.size() << '\n';
    for (int size : sizes) cout << size << '\n';
    // --8<-- [end:report]
}
