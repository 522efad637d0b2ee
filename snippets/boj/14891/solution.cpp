// 톱니바퀴: 돌 바퀴를 모두 정한 뒤에 한꺼번에 돌린다.
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:turn]
void rotate(deque<char>& gear, int turn) {
    if (turn == 1) {
        gear.push_front(gear.back());
        gear.pop_back();
    } else if (turn == -1) {
        gear.push_back(gear.front());
        gear.pop_front();
    }
}
// --8<-- [end:turn]

// --8<-- [start:differ]
bool differ(const deque<char>& left,
            const deque<char>& right) {
    // 왼쪽의 3시와 오른쪽의 9시가 맞닿는다.
    return left[2] != right[6];
}
// --8<-- [end:differ]

// --8<-- [start:spread]
void spread(const vector<bool>& linked,
            vector<int>& turns, int i, int way) {
    // --8<-- [start:decide]
    turns[i] = way;
    // --8<-- [end:decide]
    // --8<-- [start:pass_on]
    // 이미 정한 바퀴로는 되돌아가지 않는다.
    if (i > 0 && linked[i - 1] && turns[i - 1] == 0)
        spread(linked, turns, i - 1, -way);
    if (i < 3 && linked[i] && turns[i + 1] == 0)
        spread(linked, turns, i + 1, -way);
    // --8<-- [end:pass_on]
}
// --8<-- [end:spread]

// --8<-- [start:operate]
void operate(vector<deque<char>>& gears,
             int start, int way) {
    // --8<-- [start:read]
    // 돌리면 맞닿는 톱니가 바뀌니 먼저 읽는다.
    vector<bool> linked(3);
    for (int i = 0; i < 3; i++)
        linked[i] = differ(gears[i], gears[i + 1]);
    // --8<-- [end:read]
    vector<int> turns(4);
    spread(linked, turns, start, way);
    // --8<-- [start:rotate]
    for (int i = 0; i < 4; i++)
        rotate(gears[i], turns[i]);
    // --8<-- [end:rotate]
}
// --8<-- [end:operate]

// --8<-- [start:score]
const int POINTS[] = {1, 2, 4, 8};

int score(const vector<deque<char>>& gears) {
    int total = 0;
    for (int i = 0; i < 4; i++)
        if (gears[i][0] == '1')
            total += POINTS[i];
    return total;
}
// --8<-- [end:score]

int main() {
    vector<deque<char>> gears(4);
    for (deque<char>& gear : gears) {
        // 수로 읽으면 앞자리의 0이 사라진다.
        string poles;
        cin >> poles;
        gear.assign(poles.begin(), poles.end());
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
