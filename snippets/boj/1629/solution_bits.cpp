// 곱셈: 지수를 2의 거듭제곱의 합으로 쪼갠다.
#include <iostream>
using namespace std;

// --8<-- [start:power]
long long power(long long a, long long b, long long c) {
    long long result = 1;
    long long square = a % c;
    for (int i = 0; (b >> i) > 0; i++) {
        // --8<-- [start:take]
        // square는 a의 2^i제곱의 나머지다.
        if (b >> i & 1) result = result * square % c;
        // --8<-- [end:take]
        square = square * square % c;
    }
    return result;
}
// --8<-- [end:power]

int main() {
    long long a, b, c;
    cin >> a >> b >> c;
    cout << power(a, b, c) << '\n';
}
