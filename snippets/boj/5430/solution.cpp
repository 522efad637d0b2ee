// AC: 배열을 뒤집는 대신 어느 쪽이 앞인지만 기억한다.
#include <algorithm>
#include <deque>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

string run(const string& commands, deque<string>& items) {
    // 참이면 덱의 오른쪽 끝이 배열의 앞이다.
    // --8<-- [start:begin]
    bool flipped = false;
    // --8<-- [end:begin]
    for (char command : commands) {
        if (command == 'R') {
            // --8<-- [start:flip]
            flipped = !flipped;
            // --8<-- [end:flip]
        } else if (items.empty()) {
            // --8<-- [start:error]
            return "error";
            // --8<-- [end:error]
        } else if (flipped) {
            // --8<-- [start:right]
            items.pop_back();
            // --8<-- [end:right]
        } else {
            // --8<-- [start:left]
            items.pop_front();
            // --8<-- [end:left]
        }
    }
    // --8<-- [start:output]
    // 미뤄 둔 뒤집기는 마지막에 한 번만 한다.
    if (flipped) reverse(items.begin(), items.end());
    string out = "[";
    for (int i = 0; i < (int)items.size(); i++) {
        if (i > 0) out += ',';
        out += items[i];
    }
    return out + "]";
    // --8<-- [end:output]
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        string commands, text;
        int n;
        cin >> commands >> n >> text;
        // 대괄호를 떼고 쉼표마다 끊어 읽는다.
        stringstream inside(text.substr(1, text.size() - 2));
        deque<string> items;
        string number;
        while (getline(inside, number, ',')) items.push_back(number);
        cout << run(commands, items) << '\n';
    }
}
