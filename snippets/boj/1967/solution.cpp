// 트리의 지름: 가장 먼 노드에서 다시 가장 먼 노드를 찾는다.
#include <algorithm>
#include <iostream>
#include <stack>
#include <utility>
#include <vector>
using namespace std;

// --8<-- [start:distances]
// graph[v]는 (이웃, 간선의 길이)의 목록이다.
vector<vector<pair<int, int>>> graph;

vector<int> distances(int start) {
    // -1은 아직 방문하지 않았다는 뜻이다.
    vector<int> dist(graph.size(), -1);
    dist[start] = 0;
    stack<int> st;
    st.push(start);
    while (!st.empty()) {
        int v = st.top();
        st.pop();
        for (auto [w, length] : graph[v]) {
            if (dist[w] == -1) {
                dist[w] = dist[v] + length;
                st.push(w);
            }
        }
    }
    return dist;
}
// --8<-- [end:distances]

int main() {
    int n;
    cin >> n;
    graph.resize(n + 1);
    for (int i = 0; i < n - 1; i++) {
        int parent, child, length;
        cin >> parent >> child >> length;
        graph[parent].push_back({child, length});
        // 둘째 탐색은 부모 쪽으로도 올라간다.
        graph[child].push_back({parent, length});
    }
    // --8<-- [start:twice]
    // --8<-- [start:first]
    vector<int> dist = distances(1);
    // --8<-- [end:first]
    // --8<-- [start:far]
    // 가장 먼 노드는 지름의 한쪽 끝이다.
    int far = max_element(dist.begin(), dist.end()) - dist.begin();
    // --8<-- [end:far]
    // --8<-- [start:second]
    dist = distances(far);
    // --8<-- [end:second]
    // --8<-- [start:answer]
    cout << *max_element(dist.begin(), dist.end()) << '\n';
    // --8<-- [end:answer]
    // --8<-- [end:twice]
}
