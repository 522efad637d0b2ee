#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// &를 빼면 부를 때마다 배열 전체가 복사된다.
// --8<-- [start:contains]
bool contains(const vector<int>& a, int x) {
    // x가 있다면 low번 칸과 high번 칸 사이에 있다.
    int low = 0, high = (int)a.size() - 1;
    while (low <= high) {
        int mid = (low + high) / 2;
        // --8<-- [start:narrow]
        if (a[mid] == x) return true;
        if (a[mid] < x) {
            low = mid + 1;
        } else {
            high = mid - 1;
        }
        // --8<-- [end:narrow]
    }
    return false;
}
// --8<-- [end:contains]

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n;
    vector<int> a(n);
    for (int& x : a) cin >> x;
    // 정렬되어 있어야 절반을 버릴 수 있다.
    sort(a.begin(), a.end());

    cin >> m;
    while (m--) {
        int x;
        cin >> x;
        cout << (contains(a, x) ? 1 : 0) << '\n';
    }
}
