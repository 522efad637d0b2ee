#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

int solution(vector<vector<string>> clothes) {
    unordered_map<string, int> count;
    for (const vector<string>& item : clothes) {
        // --8<-- [start:count]
        count[item[1]]++;
        // --8<-- [end:count]
    }
    int ways = 1;
    for (const auto& [kind, n] : count) {
        // --8<-- [start:multiply]
        // n벌 가운데 하나를 입거나, 이 종류는 입지 않는다.
        ways *= n + 1;
        // --8<-- [end:multiply]
    }
    // --8<-- [start:answer]
    // 모든 종류를 입지 않는 한 가지는 뺀다.
    return ways - 1;
    // --8<-- [end:answer]
}
