#include <vector>
using namespace std;

const int MOD = 10007;

int solution(int n, vector<int> tops) {
    int free = 1, taken = 0;
    for (int top : tops) {
        // --8<-- [start:advance]
        int next_free = free * (2 + top) + taken * (1 + top);
        int next_taken = free + taken;
        free = next_free % MOD;
        taken = next_taken % MOD;
        // --8<-- [end:advance]
    }
    // --8<-- [start:total]
    int answer = (free + taken) % MOD;
    // --8<-- [end:total]
    return answer;
}
