// AC: 배열을 뒤집는 대신 어느 쪽이 앞인지만 기억한다.
#include <algorithm>
#include <deque>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

string run(const string& commands, deque<string>& items) {
    // 참이면 덱의 오른쪽 끝이 배열의 앞이다.
    bool flipped = false;
    for (char command : commands) {
        if (command == 'R') {
            flipped = !flipped;
        } else if (items.empty()) {
            return "error";
        } else if (flipped) {
            items.pop_back();
        } else {
            items.pop_front();
        }
    }
    // 미뤄 둔 뒤집기는 마지막에 한 번만 한다.
    if (flipped) reverse(items.begin(), items.end());
    string out = "[";
    for (int i = 0; i < (int)items.size(); i++) {
        if (i > 0) out += ',';
        out += items[i];
    }
    return out + "]";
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
