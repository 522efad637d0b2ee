// 디스크 컨트롤러: 요청된 작업만 힙에 넣고 가장 짧은 것을 꺼낸다.
#include <algorithm>
#include <functional>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

int solution(vector<vector<int>> jobs) {
    int n = jobs.size();
    sort(jobs.begin(), jobs.end());
    // (소요 시간, 요청 시각)의 최소 힙
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> waiting;
    int arrived = 0;  // 힙에 넣은 작업의 수
    int now = 0;
    int total = 0;
    for (int done = 0; done < n; done++) {
        // --8<-- [start:admit]
        // 할 일이 없으면 다음 요청까지 쉰다.
        if (waiting.empty()) now = max(now, jobs[arrived][0]);
        while (arrived < n && jobs[arrived][0] <= now) {
            waiting.push({jobs[arrived][1], jobs[arrived][0]});
            arrived++;
        }
        // --8<-- [end:admit]
        // --8<-- [start:run]
        auto [duration, request] = waiting.top();
        waiting.pop();
        now += duration;
        total += now - request;
        // --8<-- [end:run]
    }
    return total / n;
}
