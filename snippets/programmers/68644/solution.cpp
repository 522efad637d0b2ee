#include <algorithm>
#include <vector>
using namespace std;

vector<int> solution(vector<int> numbers) {
    int n = numbers.size();
    vector<int> sums;
    // --8<-- [start:pairs]
    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++) {
            sums.push_back(numbers[i] + numbers[j]);
        }
    }
    // --8<-- [end:pairs]
    // --8<-- [start:sort]
    sort(sums.begin(), sums.end());
    // --8<-- [end:sort]
    vector<int> answer;
    for (int i = 0; i < (int)sums.size(); i++) {
        // --8<-- [start:unique]
        if (i == 0 || sums[i] != sums[i - 1]) {
            answer.push_back(sums[i]);
        }
        // --8<-- [end:unique]
    }
    return answer;
}
