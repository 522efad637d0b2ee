// 큐와 덱: 차례대로 처리하기와 양 끝 쓰기.
#include <deque>
#include <iostream>
#include <queue>
#include <sstream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// --8<-- [start:finish_order]
// 한 장씩 돌아가며 인쇄할 때 문서가 끝나는 순서.
vector<int> finishOrder(const vector<int>& pages) {
    // --8<-- [start:line]
    // {문서 번호, 남은 장수}
    queue<pair<int, int>> q;
    for (int i = 0; i < (int)pages.size(); i++) q.push({i, pages[i]});
    vector<int> finished;
    // --8<-- [end:line]
    while (!q.empty()) {
        // --8<-- [start:turn]
        auto [number, left] = q.front();
        q.pop();
        if (left > 1) {
            q.push({number, left - 1});
        } else {
            finished.push_back(number);
        }
        // --8<-- [end:turn]
    }
    return finished;
}
// --8<-- [end:finish_order]

// --8<-- [start:undo_history]
// <가 실행 취소일 때, 아직 취소할 수 있는 작업들.
string undoHistory(const string& keys, int limit) {
    deque<char> history;
    for (char key : keys) {
        // --8<-- [start:press]
        if (key != '<') {
            history.push_back(key);
            if ((int)history.size() > limit) history.pop_front();
        } else if (!history.empty()) {
            history.pop_back();
        }
        // --8<-- [end:press]
    }
    return string(history.begin(), history.end());
}
// --8<-- [end:undo_history]

vector<int> readInts() {
    string line;
    getline(cin >> ws, line);
    istringstream words(line);
    vector<int> a;
    for (int x; words >> x;) a.push_back(x);
    return a;
}

void show(const vector<int>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    show(finishOrder(readInts()));
    string keys;
    cin >> keys;
    cout << undoHistory(keys, 3) << '\n';
}
