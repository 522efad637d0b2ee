#include <algorithm>
#include <unordered_set>
#include <vector>
using namespace std;

int solution(vector<int> nums) {
    unordered_set<int> kinds;
    for (int num : nums) {
        // --8<-- [start:add]
        // 이미 있는 번호는 다시 넣어도 하나만 남는다.
        kinds.insert(num);
        // --8<-- [end:add]
    }
    // --8<-- [start:answer]
    // 종류가 아무리 많아도 절반만 고를 수 있다.
    return min(kinds.size(), nums.size() / 2);
    // --8<-- [end:answer]
}
