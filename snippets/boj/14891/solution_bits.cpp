// 톱니바퀴: 바퀴 하나를 8비트 정수 하나로 다룬다.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:differ]
bool differ(int left, int right) {
    // 인덱스 2는 5번 비트, 6은 1번 비트다.
    int mixed = (left >> 5) ^ (right >> 1);
    return (mixed & 1) == 1;
}
// --8<-- [end:differ]

// --8<-- [start:clockwise]
int clockwise(int gear) {
    // 밀면 사라질 0번 비트를 챙겨 둔다.
    int last = gear & 1;
    int shifted = gear >> 1;
    return shifted | (last << 7);
}
// --8<-- [end:clockwise]

// --8<-- [start:counterclockwise]
int counterclockwise(int gear) {
    int first = gear >> 7;
    int shifted = gear << 1;
    // 8번 자리로 넘친 비트는 직접 지운다.
    int trimmed = shifted & 0xFF;
    return trimmed | first;
}
// --8<-- [end:counterclockwise]

// --8<-- [start:operate]
void operate(vector<int>& gears, int start, int way) {
    // 아무것도 돌리기 전에 범위부터 정한다.
    int lo = start, hi = start;
    while (lo > 0 && differ(gears[lo - 1], gears[lo])) lo--;
    while (hi < 3 && differ(gears[hi], gears[hi + 1])) hi++;
    for (int i = lo; i <= hi; i++) {
        // 홀수 칸 떨어진 바퀴는 반대로 돈다.
        int turn = (i - start) % 2 != 0 ? -way : way;
        if (turn == 1) gears[i] = clockwise(gears[i]);
        else gears[i] = counterclockwise(gears[i]);
    }
}
// --8<-- [end:operate]

// --8<-- [start:score]
int score(const vector<int>& gears) {
    int total = 0;
    // 12시의 톱니가 점수의 i번 비트다.
    for (int i = 0; i < 4; i++) total |= (gears[i] >> 7) << i;
    return total;
}
// --8<-- [end:score]

int main() {
    vector<int> gears(4);
    for (int& gear : gears) {
        string poles;
        cin >> poles;
        gear = stoi(poles, nullptr, 2);
    }
    int k;
    cin >> k;
    while (k--) {
        int number, way;
        cin >> number >> way;
        operate(gears, number - 1, way);
    }
    cout << score(gears) << '\n';
}
