// 트리: 루트에서 부모를 정하고, 값을 내려보내거나 모아 올린다.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

// --8<-- [start:hang]
// 방문 순서와 부모 배열. 노드는 1번부터다.
vector<int> order;
vector<int> parent;

void hang(int n, const vector<pair<int, int>>& edges, int root) {
    vector<vector<int>> graph(n + 1);
    for (auto [a, b] : edges) {
        graph[a].push_back(b);
        graph[b].push_back(a);
    }
    order.clear();
    parent.assign(n + 1, 0);
    vector<int> stack = {root};
    while (!stack.empty()) {
        int node = stack.back();
        stack.pop_back();
        order.push_back(node);
        for (int child : graph[node]) {
            // 이미 지나온 이웃은 부모뿐이다.
            if (child == parent[node]) continue;
            parent[child] = node;
            stack.push_back(child);
        }
    }
}
// --8<-- [end:hang]

// --8<-- [start:depths]
vector<int> depths(const vector<int>& order, const vector<int>& parent) {
    vector<int> depth(parent.size());
    // 맨 앞은 루트라서 부모가 없다.
    for (int i = 1; i < (int)order.size(); i++) {
        int node = order[i];
        depth[node] = depth[parent[node]] + 1;
    }
    return depth;
}
// --8<-- [end:depths]

// --8<-- [start:sizes]
vector<int> subtreeSizes(const vector<int>& order, const vector<int>& parent) {
    // --8<-- [start:ones]
    vector<int> size(parent.size(), 1);
    // --8<-- [end:ones]
    for (int i = order.size() - 1; i > 0; i--) {
        int node = order[i];
        // --8<-- [start:gather]
        size[parent[node]] += size[node];
        // --8<-- [end:gather]
    }
    return size;
}
// --8<-- [end:sizes]

// --8<-- [start:recursive]
int sizeOf(const vector<vector<int>>& children, int node) {
    int size = 1;
    for (int child : children[node]) size += sizeOf(children, child);
    return size;
}
// --8<-- [end:recursive]

template <typename T>
void show(const vector<T>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    int n;
    cin >> n;
    vector<pair<int, int>> edges(n - 1);
    for (auto& [a, b] : edges) cin >> a >> b;
    hang(n, edges, 1);
    for (auto a : {depths(order, parent), subtreeSizes(order, parent)}) {
        show(vector<int>(a.begin() + 1, a.end()));
    }
    vector<vector<int>> children(n + 1);
    for (int v = 2; v <= n; v++) children[parent[v]].push_back(v);
    cout << sizeOf(children, 1) << '\n';
}
