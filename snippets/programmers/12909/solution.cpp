#include <string>
using namespace std;

bool solution(string s) {
    // 아직 닫히지 않은 (의 개수
    int depth = 0;
    for (char c : s) {
        // --8<-- [start:move]
        if (c == '(') {
            depth++;
        } else {
            depth--;
        }
        // --8<-- [end:move]
        // 뒤에 오는 (는 짝이 못 된다.
        if (depth < 0) {
            // --8<-- [start:unmatched]
            return false;
            // --8<-- [end:unmatched]
        }
    }
    // --8<-- [start:finish]
    return depth == 0;
    // --8<-- [end:finish]
}
