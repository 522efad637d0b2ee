#include <algorithm>
#include <string>
using namespace std;

int runCost(const string& piece, int count) {
    // 한 번만 나온 조각에는 횟수를 적지 않는다.
    if (count == 1) {
        return piece.size();
    }
    return to_string(count).size() + piece.size();
}

int compressedLength(const string& s, int size) {
    int n = s.size();
    int length = 0;
    string previous = s.substr(0, size);
    int count = 1;
    for (int i = size; i < n; i += size) {
        // 둘째 인자는 길이다. 모자라면 있는 데까지만 자른다.
        string piece = s.substr(i, size);
        if (piece == previous) {
            count++;
        } else {
            length += runCost(previous, count);
            previous = piece;
            count = 1;
        }
    }
    // 마지막 묶음은 반복문 안에서 더해지지 않는다.
    return length + runCost(previous, count);
}

int solution(string s) {
    int n = s.size();
    // --8<-- [start:start]
    // 하나도 줄이지 못하면 원래 길이가 답이다.
    int best = n;
    // --8<-- [end:start]
    for (int size = 1; size <= n / 2; size++) {
        // --8<-- [start:keep]
        best = min(best, compressedLength(s, size));
        // --8<-- [end:keep]
    }
    return best;
}
