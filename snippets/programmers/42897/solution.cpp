#include <algorithm>
#include <vector>
using namespace std;

int best_in_row(const vector<int>& row) {
    // --8<-- [start:first]
    vector<int> dp(row.size());
    dp[0] = row[0];
    dp[1] = max(row[0], row[1]);
    // --8<-- [end:first]
    for (int i = 2; i < (int)row.size(); i++) {
        // --8<-- [start:choose]
        dp[i] = max(dp[i - 1], dp[i - 2] + row[i]);
        // --8<-- [end:choose]
    }
    return dp.back();
}

int solution(vector<int> money) {
    vector<int> without_last(money.begin(), money.end() - 1);
    vector<int> without_first(money.begin() + 1, money.end());
    return max(best_in_row(without_last), best_in_row(without_first));
}
