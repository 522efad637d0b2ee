// N-Queen: 열과 두 대각선의 사용 여부를 표시하며 한 행씩 놓는다.
#include <iostream>
using namespace std;

int n;
// 대각선은 방향마다 2n - 1개, 최대 27개다.
bool col[14], up[27], down[27];

// --8<-- [start:place]
int place(int r) {
    if (r == n) return 1;
    int ways = 0;
    // 좌우 대칭이므로 0행은 가운데까지만 본다.
    int width = r == 0 ? (n + 1) / 2 : n;
    for (int c = 0; c < width; c++) {
        // r - c는 음수일 수 있어 n - 1을 더한다.
        int d = r - c + n - 1;
        if (col[c] || up[r + c] || down[d]) continue;
        // --8<-- [start:put]
        col[c] = up[r + c] = down[d] = true;
        // --8<-- [end:put]
        int found = place(r + 1);
        // 가운데 열은 뒤집어도 제자리다.
        if (r == 0 && c != n - 1 - c) found *= 2;
        ways += found;
        // 퀸을 치우고 다음 열을 본다.
        col[c] = up[r + c] = down[d] = false;
    }
    return ways;
}
// --8<-- [end:place]

int main() {
    cin >> n;
    cout << place(0) << '\n';
}
