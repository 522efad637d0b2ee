// Z: 목표 칸이 든 사분면으로 내려가며 건너뛴 칸을 센다.
#include <iostream>

int visit_order(int n, int r, int c) {
    // 답은 4^15 = 2^30보다 작아서 int에 들어간다.
    int skipped = 0;
    for (int half = 1 << (n - 1); half > 0; half /= 2) {
        int quadrant = 2 * (r >= half) + (c >= half);
        skipped += quadrant * half * half;
        r %= half;
        c %= half;
    }
    return skipped;
}

int main() {
    int n, r, c;
    std::cin >> n >> r >> c;
    std::cout << visit_order(n, r, c) << '\n';
}
