#include <sstream>
#include <string>
using namespace std;

bool is_prime(long long x) {
    if (x < 2) return false;
    for (long long d = 2; d * d <= x; d++) {
        if (x % d == 0) return false;
    }
    return true;
}

int solution(int n, int k) {
    // --8<-- [start:convert]
    string digits;
    while (n > 0) {
        // --8<-- [start:digit]
        // 오른쪽 자리부터 나오므로 앞에 붙인다.
        digits = to_string(n % k) + digits;
        n /= k;
        // --8<-- [end:digit]
    }
    // --8<-- [end:convert]
    int count = 0;
    istringstream stream(digits);
    string piece;
    while (getline(stream, piece, '0')) {
        // --8<-- [start:piece]
        if (!piece.empty() && is_prime(stoll(piece))) count++;
        // --8<-- [end:piece]
    }
    return count;
}
