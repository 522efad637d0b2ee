// 트리: 간선 하나를 끊고 루트에서 닿는 리프 노드를 센다.
#include <iostream>
#include <vector>
using namespace std;

// --8<-- [start:build]
vector<vector<int>> build_children(const vector<int>& parents, int cut) {
    int n = parents.size();
    vector<vector<int>> children(n);
    for (int node = 0; node < n; node++) {
        int parent = parents[node];
        // --8<-- [start:link]
        // cut만 빼면 그 자손에도 닿을 수 없다.
        if (parent != -1 && node != cut) children[parent].push_back(node);
        // --8<-- [end:link]
    }
    return children;
}
// --8<-- [end:build]

// --8<-- [start:count]
// --8<-- [start:count_leaves]
int count_leaves(const vector<vector<int>>& children, int node) {
    if (children[node].empty()) return 1;
    int total = 0;
    for (int child : children[node]) total += count_leaves(children, child);
    return total;
}
// --8<-- [end:count_leaves]
// --8<-- [end:count]

// --8<-- [start:solve]
int solve(const vector<int>& parents, int cut) {
    int root = 0;
    while (parents[root] != -1) root++;
    // 루트에는 끊을 간선이 없어 따로 다룬다.
    if (cut == root) return 0;
    return count_leaves(build_children(parents, cut), root);
}
// --8<-- [end:solve]

int main() {
    int n, cut;
    cin >> n;
    vector<int> parents(n);
    for (int node = 0; node < n; node++) cin >> parents[node];
    cin >> cut;
    cout << solve(parents, cut) << '\n';
}
