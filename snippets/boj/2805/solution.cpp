#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// --8<-- [start:wood]
long long wood(const vector<int>& trees, int height) {
    // 합은 10^15까지 커져서 int에 들어가지 않는다.
    long long total = 0;
    for (int tree : trees) {
        // 톱보다 낮은 나무는 잘리지 않는다.
        if (tree > height) total += tree - height;
    }
    return total;
}
// --8<-- [end:wood]

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> trees(n);
    for (int& tree : trees) cin >> tree;

    int low = 0, high = *max_element(trees.begin(), trees.end());
    int answer = 0;
    while (low <= high) {
        int mid = (low + high) / 2;
        long long total = wood(trees, mid);
        if (total >= m) {
            // --8<-- [start:enough]
            // 된다. 저장하고 더 높은 쪽을 본다.
            answer = mid;
            low = mid + 1;
            // --8<-- [end:enough]
        } else {
            // --8<-- [start:short]
            high = mid - 1;
            // --8<-- [end:short]
        }
    }
    cout << answer << '\n';
}
