// Z: 목표 칸이 든 사분면으로 내려가며 건너뛴 칸을 센다.
#include <iostream>
using namespace std;

// --8<-- [start:visit_order]
int visit_order(int n, int r, int c) {
    // 답은 4^15 = 2^30보다 작아서 int에 들어간다.
    int skipped = 0;
    // 1 << (n - 1)은 2의 n - 1제곱이다.
    for (int half = 1 << (n - 1); half > 0; half /= 2) {
        // --8<-- [start:pick]
        int quadrant = 2 * (r >= half) + (c >= half);
        skipped += quadrant * half * half;
        // --8<-- [end:pick]
        r %= half;
        c %= half;
    }
    return skipped;
}
// --8<-- [end:visit_order]

int main() {
    int n, r, c;
    cin >> n >> r >> c;
    cout << visit_order(n, r, c) << '\n';
}
