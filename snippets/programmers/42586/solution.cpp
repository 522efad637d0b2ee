#include <queue>
#include <vector>
using namespace std;

vector<int> solution(vector<int> progresses, vector<int> speeds) {
    int n = progresses.size();
    // --8<-- [start:days]
    queue<int> q;
    for (int i = 0; i < n; i++) {
        int left = 100 - progresses[i];
        // 조금이라도 남으면 하루가 더 들므로 올림한다.
        q.push((left + speeds[i] - 1) / speeds[i]);
    }
    // --8<-- [end:days]
    vector<int> answer;
    while (!q.empty()) {
        // --8<-- [start:lead]
        // 배포하는 날은 맨 앞 기능이 정한다.
        int day = q.front();
        q.pop();
        int count = 1;
        // --8<-- [end:lead]
        // --8<-- [start:release]
        while (!q.empty() && q.front() <= day) {
            q.pop();
            count++;
        }
        answer.push_back(count);
        // --8<-- [end:release]
    }
    return answer;
}
