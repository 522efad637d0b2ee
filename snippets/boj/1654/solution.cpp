#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// --8<-- [start:pieces]
long long pieces(const vector<int>& cables, long long size) {
    long long count = 0;
    // 자투리는 이을 수 없어 따로 나눈다.
    for (int cable : cables) count += cable / size;
    return count;
}
// --8<-- [end:pieces]

int main() {
    int k, n;
    cin >> k >> n;
    vector<int> cables(k);
    for (int& cable : cables) cin >> cable;

    // low + high가 int를 넘을 수 있어 long long을 쓴다.
    long long low = 1, answer = 1;
    long long high = *max_element(cables.begin(), cables.end());
    while (low <= high) {
        long long mid = (low + high) / 2;
        long long count = pieces(cables, mid);
        if (count >= n) {
            // --8<-- [start:enough]
            // 된다. 저장하고 더 긴 쪽을 본다.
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
