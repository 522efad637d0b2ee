#include <queue>
#include <vector>
using namespace std;

vector<int> solution(vector<int> progresses, vector<int> speeds) {
    int n = progresses.size();
    queue<int> q;
    for (int i = 0; i < n; i++) {
        int left = 100 - progresses[i];
        // 조금이라도 남으면 하루가 더 들므로 올림한다.
        q.push((left + speeds[i] - 1) / speeds[i]);
    }
    vector<int> answer;
    while (!q.empty()) {
        // 배포하는 날은 맨 앞 기능이 정한다.
        int day = q.front();
        q.pop();
        int count = 1;
        while (!q.empty() && q.front() <= day) {
            q.pop();
            count++;
        }
        answer.push_back(count);
    }
    return answer;
}
