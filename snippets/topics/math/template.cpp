// 기초 수학: 약수, 소수, 최대공약수, 나머지, 진법.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:divisors]
vector<int> divisors(int n) {
    vector<int> found;
    for (int d = 1; 1LL * d * d <= n; d++) {
        // --8<-- [start:divide]
        if (n % d == 0) {
            found.push_back(d);
            // 6 × 6처럼 짝이 자신이면 한 번만 넣는다.
            if (d != n / d) found.push_back(n / d);
        }
        // --8<-- [end:divide]
    }
    sort(found.begin(), found.end());
    return found;
}
// --8<-- [end:divisors]

// --8<-- [start:is_prime]
bool isPrime(long long n) {
    if (n < 2) return false;
    // d가 int이면 d * d가 넘칠 수 있다.
    for (long long d = 2; d * d <= n; d++) {
        if (n % d == 0) return false;
    }
    return true;
}
// --8<-- [end:is_prime]

// --8<-- [start:primes_up_to]
vector<int> primesUpTo(int n) {
    vector<bool> erased(n + 1);
    vector<int> primes;
    for (int p = 2; p <= n; p++) {
        if (erased[p]) continue;
        // 더 작은 소수의 배수가 아니므로 소수다.
        primes.push_back(p);
        for (int multiple = 2 * p; multiple <= n; multiple += p) {
            erased[multiple] = true;
        }
    }
    return primes;
}
// --8<-- [end:primes_up_to]

// --8<-- [start:gcd]
long long gcd(long long a, long long b) {
    while (b != 0) {
        long long rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}
// --8<-- [end:gcd]

// --8<-- [start:factorial_mod]
// 1부터 n까지의 곱을 mod로 나눈 나머지.
long long factorialMod(int n, int mod) {
    // 나머지는 int에 들어가도 곱은 넘친다.
    long long result = 1 % mod;
    for (int i = 2; i <= n; i++) result = result * i % mod;
    return result;
}
// --8<-- [end:factorial_mod]

// --8<-- [start:to_base]
// 0 이상인 n을 2~10진법으로 쓴 문자열.
string toBase(long long n, int base) {
    if (n == 0) return "0";
    string digits;
    while (n > 0) {
        // 낮은 자리부터 나오므로 앞에 붙인다.
        digits = to_string(n % base) + digits;
        n /= base;
    }
    return digits;
}

long long fromBase(const string& digits, int base) {
    long long n = 0;
    for (char digit : digits) n = n * base + (digit - '0');
    return n;
}
// --8<-- [end:to_base]

void show(const vector<int>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    long long n, a, b;
    cin >> n >> a >> b;
    show(divisors(n));
    cout << isPrime(n) << '\n';
    show(primesUpTo(b));
    cout << gcd(a, b) << ' ' << factorialMod(b, 1000000007) << '\n';
    cout << toBase(b, 3) << ' ' << fromBase(toBase(a, 3), 3) << '\n';
}
