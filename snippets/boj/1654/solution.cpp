#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

long long pieces(const vector<int>& cables, long long size) {
    long long count = 0;
    // 자투리는 이을 수 없어 따로 나눈다.
    for (int cable : cables) count += cable / size;
    return count;
}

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
        if (pieces(cables, mid) >= n) {
            // 된다. 적어 두고 더 긴 쪽을 본다.
            answer = mid;
            low = mid + 1;
        } else {
            high = mid - 1;
        }
    }
    cout << answer << '\n';
}
