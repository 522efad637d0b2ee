#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, s;
    cin >> n >> s;
    // 맨 앞의 0이 첫 수의 왼쪽 경계다.
    vector<int> p(n + 1, 0);
    for (int i = 1; i <= n; i++) {
        int x;
        cin >> x;
        p[i] = p[i - 1] + x;
    }

    // 어떤 구간보다도 긴 값에서 시작한다.
    int best = n + 1;
    int left = 0;
    for (int right = 1; right <= n; right++) {
        // --8<-- [start:shrink]
        while (p[right] - p[left] >= s) {
            // --8<-- [start:record]
            best = min(best, right - left);
            // 같은 left로는 더 길어질 뿐이다.
            left++;
            // --8<-- [end:record]
        }
        // --8<-- [end:shrink]
    }
    // --8<-- [start:answer]
    cout << (best <= n ? best : 0) << '\n';
    // --8<-- [end:answer]
}
