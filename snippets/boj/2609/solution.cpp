// 최대공약수와 최소공배수: 유클리드 호제법.
#include <iostream>
using namespace std;

int gcd(int a, int b) {
    while (b != 0) {
        // a를 덮어쓰기 전에 나머지부터 구해 둔다.
        // --8<-- [start:reduce]
        int rest = a % b;
        a = b;
        b = rest;
        // --8<-- [end:reduce]
    }
    // --8<-- [start:found]
    return a;
    // --8<-- [end:found]
}

int main() {
    int a, b;
    cin >> a >> b;
    int g = gcd(a, b);
    // 답은 1억 이하라서 int에 들어간다.
    cout << g << '\n' << a / g * b << '\n';
}
