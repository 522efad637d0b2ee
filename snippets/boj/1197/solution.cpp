// 최소 스패닝 트리: 사이클을 피하며 가벼운 간선부터 고른다.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Edge {
    int a, b, weight;
};

vector<int> parent;

// --8<-- [start:find]
int find(int x) {
    int root = x;
    while (parent[root] != root) {
        root = parent[root];
    }
    // 같은 길을 또 걷지 않게 루트에 바로 단다.
    while (x != root) {
        int above = parent[x];
        parent[x] = root;
        x = above;
    }
    return root;
}
// --8<-- [end:find]

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int v, e;
    cin >> v >> e;
    vector<Edge> edges(e);
    for (Edge& edge : edges) {
        cin >> edge.a >> edge.b >> edge.weight;
    }
    // --8<-- [start:kruskal]
    // --8<-- [start:sort]
    sort(edges.begin(), edges.end(), [](const Edge& x, const Edge& y) {
        return x.weight < y.weight;
    });
    // --8<-- [end:sort]

    parent.resize(v + 1);
    for (int i = 1; i <= v; i++) {
        parent[i] = i;
    }
    // 답은 int에 들어가도 도중의 합은 벗어날 수 있다.
    long long total = 0;
    for (const Edge& edge : edges) {
        // --8<-- [start:consider]
        int root_a = find(edge.a);
        int root_b = find(edge.b);
        // 루트가 같으면 이미 길이 있다.
        if (root_a != root_b) {
            parent[root_a] = root_b;
            total += edge.weight;
        }
        // --8<-- [end:consider]
    }
    // --8<-- [end:kruskal]
    cout << total << '\n';
}
