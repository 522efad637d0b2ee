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
        // --8<-- [start:place]
        // x보다 작은 끝값 뒤에만 붙는다.
        int k = lower_bound(tails.begin(), tails.end(), x) - tails.begin();
        if (k == (int)tails.size()) {
            tails.push_back(x);
        } else {
            // 끝값이 작을수록 잇기 쉽다.
            tails[k] = x;
        }
        // --8<-- [end:place]
    }
    cout << tails.size() << '\n';
}
