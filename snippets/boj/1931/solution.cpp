#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    // pair는 first부터 비교하므로 (끝, 시작)으로 담는다.
    vector<pair<int, int>> meetings(n);
    for (auto& [end, start] : meetings) cin >> start >> end;

    // 끝이 같으면 길이 0인 회의가 뒤로 간다.
    sort(meetings.begin(), meetings.end());
    int count = 0, freeAt = 0;
    for (auto [end, start] : meetings) {
        // --8<-- [start:consider]
        // 끝나는 순간에 바로 시작해도 된다.
        if (start >= freeAt) {
            count++;
            freeAt = end;
        }
        // --8<-- [end:consider]
    }
    cout << count << '\n';
}
