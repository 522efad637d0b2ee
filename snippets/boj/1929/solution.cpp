// 소수 구하기: 에라토스테네스의 체로 소수의 배수를 지운다.
#include <iostream>
#include <vector>
using namespace std;

vector<bool> sieve(int n) {
    // --8<-- [start:prepare]
    vector<bool> is_prime(n + 1, true);
    is_prime[0] = is_prime[1] = false;
    // --8<-- [end:prepare]
    for (int p = 2; p * p <= n; p++) {
        if (is_prime[p]) {
            // p * p보다 작은 배수는 더 작은 소수가 이미 지웠다.
            // --8<-- [start:erase]
            for (int multiple = p * p; multiple <= n; multiple += p) {
                is_prime[multiple] = false;
            }
            // --8<-- [end:erase]
        }
    }
    // --8<-- [start:finish]
    return is_prime;
    // --8<-- [end:finish]
}

int main() {
    int m, n;
    cin >> m >> n;
    vector<bool> is_prime = sieve(n);
    for (int x = m; x <= n; x++) {
        // endl은 줄마다 출력 버퍼를 비워서 느리다.
        if (is_prime[x]) cout << x << '\n';
    }
}
