#include <vector>
using namespace std;

vector<int> solution(vector<int> arr) {
    vector<int> kept;
    for (int x : arr) {
        // --8<-- [start:compare]
        // 첫 수는 비교할 상대가 없다.
        if (kept.empty() || kept.back() != x) kept.push_back(x);
        // --8<-- [end:compare]
    }
    return kept;
}
