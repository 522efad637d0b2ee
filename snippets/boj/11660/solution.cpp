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
            int both = p[x - 1][y] + p[x][y - 1];
            // 왼쪽 위는 양쪽에 다 들어 있다.
            p[x][y] = both - p[x - 1][y - 1] + value;
        }
    }

    while (m--) {
        int x1, y1, x2, y2;
        cin >> x1 >> y1 >> x2 >> y2;
        int total = p[x2][y2] - p[x1 - 1][y2] - p[x2][y1 - 1];
        // 왼쪽 위 모퉁이는 두 번 빠졌다.
        total += p[x1 - 1][y1 - 1];
        cout << total << '\n';
    }
}
