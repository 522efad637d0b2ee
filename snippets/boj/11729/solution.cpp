// 하노이 탑: 위의 원판을 치우고, 맨 아래를 옮기고, 다시 얹는다.
#include <iostream>
using namespace std;

// --8<-- [start:move]
void move_tower(int k, int src, int dst) {
    if (k == 0) return;
    // 기둥 번호의 합은 1 + 2 + 3이다.
    int spare = 6 - src - dst;
    // --8<-- [start:clear]
    move_tower(k - 1, src, spare);
    // --8<-- [end:clear]
    // --8<-- [start:largest]
    // endl은 줄마다 버퍼를 비워서 느리다.
    cout << src << ' ' << dst << '\n';
    // --8<-- [end:largest]
    // --8<-- [start:restack]
    move_tower(k - 1, spare, dst);
    // --8<-- [end:restack]
}
// --8<-- [end:move]

// --8<-- [start:main]
int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    // 1 << n은 2의 n제곱이다.
    cout << (1 << n) - 1 << '\n';
    move_tower(n, 1, 3);
}
// --8<-- [end:main]
