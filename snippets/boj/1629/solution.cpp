// 곱셈: 지수가 절반인 거듭제곱을 한 번 구해서 제곱한다.
#include <iostream>
using namespace std;

// --8<-- [start:power]
// 두 수의 곱이 int를 넘으므로 long long으로 계산한다.
long long power(long long a, long long b, long long c) {
    // a가 c 이상일 수 있다.
    // --8<-- [start:base]
    if (b == 1) return a % c;
    // --8<-- [end:base]
    // --8<-- [start:ask]
    long long half = power(a, b / 2, c);
    // --8<-- [end:ask]
    // --8<-- [start:square]
    long long result = half * half % c;
    // 세 수의 곱은 long long도 넘으므로 나머지에 곱한다.
    if (b % 2 == 1) result = result * a % c;
    // --8<-- [end:square]
    return result;
}
// --8<-- [end:power]

int main() {
    long long a, b, c;
    cin >> a >> b >> c;
    cout << power(a, b, c) << '\n';
}
