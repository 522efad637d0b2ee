// 부분수열의 합: 정수의 비트로 어느 수를 골랐는지 나타낸다.
#include <iostream>
using namespace std;

int main() {
    int n, target, nums[20];
    cin >> n >> target;
    for (int i = 0; i < n; i++) cin >> nums[i];

    int ways = 0;
    // 0은 공집합이므로 1부터 센다.
    for (int mask = 1; mask < (1 << n); mask++) {
        int total = 0;
        for (int i = 0; i < n; i++) {
            if (mask & (1 << i)) total += nums[i];
        }
        if (total == target) ways++;
    }
    cout << ways << '\n';
}
