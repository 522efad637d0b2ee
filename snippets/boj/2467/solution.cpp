#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& x : a) cin >> x;

    int left = 0, right = n - 1;
    // 실제로 있는 쌍에서 시작한다.
    int best = abs(a[left] + a[right]);
    int small = a[left], large = a[right];
    while (left < right) {
        int total = a[left] + a[right];
        if (abs(total) < best) {
            best = abs(total);
            small = a[left];
            large = a[right];
        }
        // --8<-- [start:move]
        if (total < 0) {
            // 가장 큰 짝으로도 음수인 수는 버린다.
            left++;
        } else {
            right--;
        }
        // --8<-- [end:move]
    }
    cout << small << ' ' << large << '\n';
}
