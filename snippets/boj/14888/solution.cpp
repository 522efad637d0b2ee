// 연산자 끼워넣기: 남은 개수를 세며 왼쪽 빈칸부터 채운다.
#include <algorithm>
#include <climits>
#include <iostream>
using namespace std;

int n;
int nums[11], stock[4];
// 결과는 -10억 이상 10억 이하라서 반드시 갱신된다.
int largest = INT_MIN, smallest = INT_MAX;

// --8<-- [start:calculate]
int calculate(int a, int op, int b) {
    if (op == 0) return a + b;
    if (op == 1) return a - b;
    if (op == 2) return a * b;
    // C++의 정수 나눗셈은 문제와 같이 0 쪽으로 버린다.
    return a / b;
}
// --8<-- [end:calculate]

// --8<-- [start:extremes]
// --8<-- [start:place]
void place(int i, int value) {
    if (i == n) {
        // --8<-- [start:record]
        largest = max(largest, value);
        smallest = min(smallest, value);
        return;
        // --8<-- [end:record]
    }
    for (int op = 0; op < 4; op++) {
        if (stock[op] == 0) continue;
        stock[op]--;
        place(i + 1, calculate(value, op, nums[i]));
        // --8<-- [start:restore]
        // 다음 후보도 같은 개수에서 출발한다.
        stock[op]++;
        // --8<-- [end:restore]
    }
}
// --8<-- [end:place]
// --8<-- [end:extremes]

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> nums[i];
    for (int op = 0; op < 4; op++) cin >> stock[op];
    place(1, nums[0]);
    cout << largest << '\n' << smallest << '\n';
}
