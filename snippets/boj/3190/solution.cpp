// 뱀: 몸을 덱에 담아 머리와 꼬리만 고친다.
#include <deque>
#include <iostream>
#include <map>
#include <utility>
using namespace std;

// --8<-- [start:constants]
// 북, 동, 남, 서. 번호가 1 늘면 우회전이다.
const int DR[] = {-1, 0, 1, 0};
const int DC[] = {0, 1, 0, -1};
// --8<-- [end:constants]
bool apple[101][101], occupied[101][101];
map<int, int> turns;

// --8<-- [start:play]
int play(int n) {
    // 덱의 앞이 꼬리, 뒤가 머리다.
    deque<pair<int, int>> body;
    body.push_back({1, 1});
    occupied[1][1] = true;
    int r = 1, c = 1, d = 1;
    for (int second = 1;; second++) {
        // --8<-- [start:tick]
        r += DR[d];
        c += DC[d];
        // --8<-- [start:crash]
        if (r < 1 || r > n || c < 1 || c > n) return second;
        // 꼬리는 아직 제자리에 있다.
        if (occupied[r][c]) return second;
        // --8<-- [end:crash]
        // --8<-- [start:advance]
        body.push_back({r, c});
        occupied[r][c] = true;
        if (apple[r][c]) {
            apple[r][c] = false;
        } else {
            auto [tail_r, tail_c] = body.front();
            body.pop_front();
            occupied[tail_r][tail_c] = false;
        }
        // 회전은 이번 초의 이동이 끝난 뒤에 한다.
        if (turns.count(second)) d = (d + turns[second]) % 4;
        // --8<-- [end:advance]
        // --8<-- [end:tick]
    }
}
// --8<-- [end:play]

int main() {
    int n, k, l;
    cin >> n >> k;
    while (k--) {
        int r, c;
        cin >> r >> c;
        apple[r][c] = true;
    }
    cin >> l;
    while (l--) {
        int x;
        char letter;
        cin >> x >> letter;
        turns[x] = letter == 'D' ? 1 : 3;
    }
    cout << play(n) << '\n';
}
