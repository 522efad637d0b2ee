// 사전순으로 표를 써 보고, 막히면 되돌린다.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

vector<bool> used;
vector<string> path;

bool extend(const vector<vector<string>>& tickets, const string& here) {
    if (path.size() == tickets.size() + 1) return true;
    for (int i = 0; i < (int)tickets.size(); i++) {
        if (used[i] || tickets[i][0] != here) continue;
        used[i] = true;
        path.push_back(tickets[i][1]);
        // 찾았으면 되돌리지 않고 끝낸다.
        if (extend(tickets, tickets[i][1])) return true;
        path.pop_back();
        used[i] = false;
    }
    return false;
}

vector<string> solution(vector<vector<string>> tickets) {
    sort(tickets.begin(), tickets.end());
    used.assign(tickets.size(), false);
    path = {"ICN"};
    extend(tickets, "ICN");
    return path;
}
