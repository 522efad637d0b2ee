// 줄 세우기: 앞에 설 사람이 다 선 학생부터 세운다.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    // --8<-- [start:build]
    vector<vector<int>> behind(n + 1);
    vector<int> indegree(n + 1, 0);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        // 같은 쌍이 또 나와도 양쪽에 똑같이 센다.
        behind[a].push_back(b);
        indegree[b]++;
    }
    // --8<-- [end:build]

    // --8<-- [start:sort]
    // --8<-- [start:seed]
    queue<int> ready;
    for (int student = 1; student <= n; student++) {
        if (indegree[student] == 0) {
            ready.push(student);
        }
    }
    // --8<-- [end:seed]
    while (!ready.empty()) {
        // --8<-- [start:place]
        int student = ready.front();
        ready.pop();
        cout << student << ' ';
        for (int later : behind[student]) {
            indegree[later]--;
            // 앞에 설 사람이 모두 서야 차례가 온다.
            if (indegree[later] == 0) {
                ready.push(later);
            }
        }
        // --8<-- [end:place]
    }
    cout << '\n';
    // --8<-- [end:sort]
}
