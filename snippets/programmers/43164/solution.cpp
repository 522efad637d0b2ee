#include <algorithm>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

vector<string> solution(vector<vector<string>> tickets) {
    // 공항마다 남은 표의 도착지를 사전순으로 둔다.
    sort(tickets.begin(), tickets.end());
    map<string, queue<string>> flights;
    for (const auto& ticket : tickets) flights[ticket[0]].push(ticket[1]);

    // --8<-- [start:travel]
    vector<string> stack = {"ICN"};
    vector<string> route;
    while (!stack.empty()) {
        string here = stack.back();
        if (!flights[here].empty()) {
            // --8<-- [start:fly]
            stack.push_back(flights[here].front());
            flights[here].pop();
            // --8<-- [end:fly]
        } else {
            // --8<-- [start:settle]
            route.push_back(here);
            stack.pop_back();
            // --8<-- [end:settle]
        }
    }
    // --8<-- [start:flip]
    // 경로를 끝에서부터 정했다.
    reverse(route.begin(), route.end());
    // --8<-- [end:flip]
    // --8<-- [end:travel]
    return route;
}
