// 톱니바퀴: 돌 바퀴를 모두 정한 뒤에 한꺼번에 돌린다.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int POINTS[] = {1, 2, 4, 8};

void spread(const vector<bool>& linked,
            vector<int>& turns, int i, int way) {
    turns[i] = way;
    // 이미 정한 바퀴로는 되돌아가지 않는다.
    if (i > 0 && linked[i - 1] && !turns[i - 1])
        spread(linked, turns, i - 1, -way);
    if (i < 3 && linked[i] && !turns[i + 1])
        spread(linked, turns, i + 1, -way);
}

void operate(vector<string>& gears,
             int start, int way) {
    // 돌리면 맞닿는 톱니가 바뀌니 먼저 읽는다.
    vector<bool> linked(3);
    for (int i = 0; i < 3; i++)
        linked[i] = gears[i][2] != gears[i + 1][6];
    vector<int> turns(4);
    spread(linked, turns, start, way);
    for (int i = 0; i < 4; i++) {
        string& g = gears[i];
        if (turns[i] == 1)
            g = g[7] + g.substr(0, 7);
        if (turns[i] == -1)
            g = g.substr(1) + g[0];
    }
}

int score(const vector<string>& gears) {
    int total = 0;
    for (int i = 0; i < 4; i++)
        if (gears[i][0] == '1') total += POINTS[i];
    return total;
}

int main() {
    vector<string> gears(4);
    for (string& gear : gears) cin >> gear;
    int k;
    cin >> k;
    while (k--) {
        int number, way;
        cin >> number >> way;
        operate(gears, number - 1, way);
    }
    cout << score(gears) << '\n';
}
