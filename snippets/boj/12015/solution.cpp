#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;

    // tails[k]: 길이 k + 1의 최소 끝값
    vector<int> tails;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        // x보다 작은 끝값 뒤에만 붙는다.
        auto it = lower_bound(tails.begin(), tails.end(), x);
        if (it == tails.end()) {
            tails.push_back(x);
        } else {
            // 끝값이 작을수록 잇기 쉽다.
            *it = x;
        }
    }
    cout << tails.size() << '\n';
}
