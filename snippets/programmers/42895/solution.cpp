#include <unordered_set>
#include <vector>
using namespace std;

int solution(int n, int number) {
    vector<unordered_set<int>> dp(1); // 0개로 만들 수 있는 수는 없다.
    int repeated = 0;
    for (int count = 1; count <= 8; count++) {
        // --8<-- [start:fill]
        repeated = repeated * 10 + n;
        unordered_set<int> made = {repeated};
        for (int left = 1; left < count; left++) {
            for (int a : dp[left]) {
                for (int b : dp[count - left]) {
                    made.insert(a + b);
                    made.insert(a * b);
                    if (a > b) made.insert(a - b);
                    if (a >= b) made.insert(a / b);
                }
            }
        }
        dp.push_back(made);
        // --8<-- [end:fill]
        if (made.count(number)) return count;
    }
    return -1;
}
