// 호텔 대실: 분마다 쓰는 방의 수를 차분 배열로 구한다.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

const int CLEANING = 10;
// 23:59에 끝난 방의 청소는 자정을 넘긴다.
const int MINUTES = 24 * 60 + CLEANING;

int to_minutes(const string& time) {
    return stoi(time.substr(0, 2)) * 60 + stoi(time.substr(3, 2));
}

int solution(vector<vector<string>> book_time) {
    vector<int> rooms(MINUTES);
    for (const vector<string>& booking : book_time) {
        // --8<-- [start:mark]
        int start = to_minutes(booking[0]);
        int free = to_minutes(booking[1]) + CLEANING;
        rooms[start]++;
        rooms[free]--;
        // --8<-- [end:mark]
    }
    // --8<-- [start:accumulate]
    for (int t = 1; t < MINUTES; t++) {
        rooms[t] += rooms[t - 1];
    }
    // --8<-- [end:accumulate]
    return *max_element(rooms.begin(), rooms.end());
}
