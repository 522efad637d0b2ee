#include <iostream>
#include <vector>
using namespace std;

int main() {
    // 묶여 있으면 cin으로 읽을 때마다 출력을 내보낸다.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;

    // p[i]: 앞에서부터 i개의 합
    vector<int> p(n + 1, 0);
    // --8<-- [start:build]
    for (int i = 1; i <= n; i++) {
        int value;
        cin >> value;
        p[i] = p[i - 1] + value;
    }
    // --8<-- [end:build]

    while (m--) {
        // --8<-- [start:query]
        int i, j;
        cin >> i >> j;
        // i번째는 남겨야 하므로 그 앞까지만 뺀다.
        cout << p[j] - p[i - 1] << '\n';
        // --8<-- [end:query]
    }
}
