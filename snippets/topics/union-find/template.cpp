// 분리 집합: 경로 압축과 크기에 따른 합치기.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

// --8<-- [start:find]
int find(vector<int>& parent, int x) {
    int root = x;
    while (parent[root] != root) root = parent[root];
    // 경로 압축: 지나온 원소를 루트에 바로 단다.
    while (x != root) {
        int above = parent[x];
        parent[x] = root;
        x = above;
    }
    return root;
}
// --8<-- [end:find]

// --8<-- [start:union]
// 이미 같은 집합이었으면 false.
bool unite(vector<int>& parent, vector<int>& size, int a, int b) {
    // --8<-- [start:roots]
    int big = find(parent, a);
    int small = find(parent, b);
    if (big == small) return false;
    // --8<-- [end:roots]
    // --8<-- [start:link]
    // 원소가 적은 쪽을 아래에 둔다.
    if (size[big] < size[small]) swap(big, small);
    parent[small] = big;
    size[big] += size[small];
    // --8<-- [end:link]
    return true;
}
// --8<-- [end:union]

// --8<-- [start:kruskal]
// 간선은 (가중치, a, b)이고 그래프는 연결되어 있다.
long long kruskal(int n, vector<tuple<int, int, int>> edges) {
    vector<int> parent(n), size(n, 1);
    iota(parent.begin(), parent.end(), 0);  // 0, 1, 2, …
    sort(edges.begin(), edges.end());
    long long total = 0;
    for (auto [weight, a, b] : edges) {
        if (unite(parent, size, a, b)) total += weight;
    }
    return total;
}
// --8<-- [end:kruskal]

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> parent(n), size(n, 1);
    iota(parent.begin(), parent.end(), 0);
    int count = n;  // 집합의 수
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        if (unite(parent, size, a, b)) count--;
    }
    cout << count << ' ' << size[find(parent, 0)] << '\n';
    cin >> n >> m;
    vector<tuple<int, int, int>> edges(m);
    for (auto& [weight, a, b] : edges) cin >> weight >> a >> b;
    cout << kruskal(n, edges) << '\n';
}
