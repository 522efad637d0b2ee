// Z: r과 c의 비트를 번갈아 끼워 넣는다.
#include <iostream>
using namespace std;

// --8<-- [start:interleave]
int interleave(int n, int r, int c) {
    int order = 0;
    for (int i = n - 1; i >= 0; i--) {
        // --8<-- [start:place]
        // 아래쪽은 2, 오른쪽은 1이라 r이 윗자리다.
        order |= (r >> i & 1) << (2 * i + 1);
        order |= (c >> i & 1) << (2 * i);
        // --8<-- [end:place]
    }
    return order;
}
// --8<-- [end:interleave]

int main() {
    int n, r, c;
    cin >> n >> r >> c;
    cout << interleave(n, r, c) << '\n';
}
