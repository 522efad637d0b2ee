// 트리의 부모 찾기: 루트에서 내려가며 어디서 왔는지 저장한다.
#include <iostream>
#include <stack>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<vector<int>> graph(n + 1);
    for (int i = 0; i < n - 1; i++) {
        int a, b;
        cin >> a >> b;
        // 어느 쪽이 부모인지는 아직 모른다.
        graph[a].push_back(b);
        graph[b].push_back(a);
    }

    // --8<-- [start:find]
    // 루트의 부모는 없는 번호인 0으로 남는다.
    vector<int> parent(n + 1, 0);
    stack<int> st;
    st.push(1);
    while (!st.empty()) {
        // --8<-- [start:visit]
        int v = st.top();
        st.pop();
        for (int w : graph[v]) {
            // 부모가 아닌 이웃은 모두 자식이다.
            if (w != parent[v]) {
                parent[w] = v;
                st.push(w);
            }
        }
        // --8<-- [end:visit]
    }
    // --8<-- [end:find]

    // endl은 줄마다 버퍼를 비워서 느리다.
    for (int v = 2; v <= n; v++) cout << parent[v] << '\n';
}
