// N과 M (2): 마지막으로 고른 수보다 큰 수만 고른다.
#include <iostream>
using namespace std;

int n, m;
int path[8];

// --8<-- [start:extend]
void extend(int depth, int start) {
    if (depth == m) {
        // --8<-- [start:record]
        for (int i = 0; i < m; i++) cout << path[i] << ' ';
        cout << '\n';
        return;
        // --8<-- [end:record]
    }
    for (int x = start; x <= n; x++) {
        path[depth] = x;
        // 다음 자리는 방금 고른 수의 다음부터다.
        extend(depth + 1, x + 1);
    }
}
// --8<-- [end:extend]

int main() {
    cin >> n >> m;
    extend(0, 1);
}
