// N-Queen: 열과 두 대각선의 사용 여부를 적으며 한 행씩 놓는다.
#include <iostream>
using namespace std;

int n;
// 대각선은 방향마다 2n - 1개, 많아야 27개다.
bool col[14], up[27], down[27];

int place(int r) {
    if (r == n) return 1;
    int ways = 0;
    for (int c = 0; c < n; c++) {
        // r - c는 음수일 수 있어 n - 1을 더한다.
        int d = r - c + n - 1;
        if (col[c] || up[r + c] || down[d]) continue;
        col[c] = up[r + c] = down[d] = true;
        ways += place(r + 1);
        // 퀸을 치우고 다음 열을 본다.
        col[c] = up[r + c] = down[d] = false;
    }
    return ways;
}

int main() {
    cin >> n;
    cout << place(0) << '\n';
}
