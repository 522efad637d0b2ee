// 집합의 표현: 집합을 트리로 나타내고 루트끼리 비교한다.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<int> parent;

// --8<-- [start:find]
int find(int x) {
    // --8<-- [start:climb]
    int root = x;
    while (parent[root] != root) {
        root = parent[root];
    }
    // --8<-- [end:climb]
    // 같은 길을 또 걷지 않게 루트에 바로 단다.
    while (x != root) {
        int above = parent[x];
        // --8<-- [start:lift]
        parent[x] = root;
        // --8<-- [end:lift]
        x = above;
    }
    return root;
}
// --8<-- [end:find]

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, m;
    cin >> n >> m;
    // 원소는 0부터 n까지 n + 1개다.
    parent.resize(n + 1);
    for (int i = 0; i <= n; i++) {
        parent[i] = i;
    }

    for (int i = 0; i < m; i++) {
        int kind, a, b;
        cin >> kind >> a >> b;
        // --8<-- [start:command]
        int root_a = find(a);
        int root_b = find(b);
        if (kind == 0) {
            // --8<-- [start:merge]
            // 루트를 옮겨야 집합 전체가 따라온다.
            parent[max(root_a, root_b)] = min(root_a, root_b);
            // --8<-- [end:merge]
        } else {
            // --8<-- [start:answer]
            cout << (root_a == root_b ? "YES\n" : "NO\n");
            // --8<-- [end:answer]
        }
        // --8<-- [end:command]
    }
}
