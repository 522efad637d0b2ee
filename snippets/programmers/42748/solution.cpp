#include <algorithm>
#include <vector>
using namespace std;

vector<int> solution(vector<int> array, vector<vector<int>> commands) {
    vector<int> answer;
    for (const vector<int>& command : commands) {
        int i = command[0], j = command[1], k = command[2];
        // --8<-- [start:cut]
        // 복사본을 정렬하므로 array는 그대로다.
        vector<int> part(array.begin() + (i - 1), array.begin() + j);
        // --8<-- [end:cut]
        // --8<-- [start:pick]
        sort(part.begin(), part.end());
        answer.push_back(part[k - 1]);
        // --8<-- [end:pick]
    }
    return answer;
}
