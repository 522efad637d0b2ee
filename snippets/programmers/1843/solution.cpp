#include <algorithm>
#include <string>
#include <vector>
using namespace std;

const int INF = 1000000000;

int solution(vector<string> arr) {
    int n = arr.size() / 2 + 1;
    vector<vector<int>> high(n, vector<int>(n, -INF));
    vector<vector<int>> low(n, vector<int>(n, INF));
    // --8<-- [start:single]
    for (int i = 0; i < n; i++) {
        high[i][i] = low[i][i] = stoi(arr[2 * i]);
    }
    // --8<-- [end:single]
    for (int length = 2; length <= n; length++) {
        for (int i = 0; i + length <= n; i++) {
            int j = i + length - 1;
            for (int k = i; k < j; k++) {
                // --8<-- [start:split]
                int big, small;
                if (arr[2 * k + 1] == "+") {
                    big = high[i][k] + high[k + 1][j];
                    small = low[i][k] + low[k + 1][j];
                } else {
                    big = high[i][k] - low[k + 1][j];
                    small = low[i][k] - high[k + 1][j];
                }
                high[i][j] = max(high[i][j], big);
                low[i][j] = min(low[i][j], small);
                // --8<-- [end:split]
            }
        }
    }
    return high[0][n - 1];
}
