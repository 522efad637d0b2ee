#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;

    // 0행과 0열은 빈 직사각형의 합이다.
    vector<vector<int>> p(n + 1, vector<int>(n + 1, 0));
    for (int x = 1; x <= n; x++) {
        for (int y = 1; y <= n; y++) {
            int value;
            cin >> value;
            // --8<-- [start:fill]
            int both = p[x - 1][y] + p[x][y - 1];
            // 왼쪽 위는 양쪽에 다 들어 있다.
            int overlap = p[x - 1][y - 1];
            p[x][y] = both - overlap + value;
            // --8<-- [end:fill]
        }
    }

    while (m--) {
        int x1, y1, x2, y2;
        cin >> x1 >> y1 >> x2 >> y2;
        // --8<-- [start:whole]
        int total = p[x2][y2];
        // --8<-- [end:whole]
        // --8<-- [start:above]
        total -= p[x1 - 1][y2];
        // --8<-- [end:above]
        // --8<-- [start:left]
        total -= p[x2][y1 - 1];
        // --8<-- [end:left]
        // --8<-- [start:corner]
        // 왼쪽 위 모퉁이는 두 번 빠졌다.
        total += p[x1 - 1][y1 - 1];
        // --8<-- [end:corner]
        cout << total << '\n';
    }
}
