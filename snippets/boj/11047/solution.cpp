#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> coins(n);
    for (int& coin : coins) cin >> coin;

    int count = 0;
    // 입력이 오름차순이므로 뒤에서부터 본다.
    for (int i = n - 1; i >= 0; i--) {
        // --8<-- [start:pay]
        // k보다 큰 동전은 몫이 0이라 그냥 지나간다.
        count += k / coins[i];
        k %= coins[i];
        // --8<-- [end:pay]
    }
    cout << count << '\n';
}
