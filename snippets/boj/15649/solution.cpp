// N과 M (1): 안 쓴 수를 한 자리씩 고르고, 돌아오면 되돌린다.
#include <iostream>
using namespace std;

int n, m;
int path[8];
bool used[9];

// --8<-- [start:extend]
void extend(int depth) {
    // --8<-- [start:record]
    if (depth == m) {
        for (int i = 0; i < m; i++) cout << path[i] << ' ';
        // endl은 줄마다 버퍼를 비워서 느리다.
        cout << '\n';
        return;
    }
    // --8<-- [end:record]
    for (int x = 1; x <= n; x++) {
        if (used[x]) continue;
        used[x] = true;
        path[depth] = x;
        extend(depth + 1);
        // path[depth]는 다음 후보가 덮어쓰므로 표시만 지운다.
        used[x] = false;
    }
}
// --8<-- [end:extend]

int main() {
    cin >> n >> m;
    extend(0);
}
