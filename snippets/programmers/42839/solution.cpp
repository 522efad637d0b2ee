#include <set>
#include <string>
using namespace std;

set<int> found;
bool used[7];

bool is_prime(int n) {
    if (n < 2) return false;
    for (int d = 2; d * d <= n; d++) {
        if (n % d == 0) return false;
    }
    return true;
}

// --8<-- [start:extend]
void extend(const string& numbers, int value) {
    // --8<-- [start:record]
    // 조각을 다 쓰지 않은 수도 후보다.
    found.insert(value);
    // --8<-- [end:record]
    for (int i = 0; i < (int)numbers.size(); i++) {
        if (used[i]) continue;
        int digit = numbers[i] - '0';
        used[i] = true;
        extend(numbers, value * 10 + digit);
        used[i] = false;
    }
}
// --8<-- [end:extend]

int solution(string numbers) {
    found.clear();
    extend(numbers, 0);
    // --8<-- [start:count]
    int count = 0;
    for (int value : found) {
        if (is_prime(value)) count++;
    }
    // --8<-- [end:count]
    return count;
}
