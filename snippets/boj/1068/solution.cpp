// 트리: 간선 하나를 끊고 루트에서 닿는 리프 노드를 센다.
#include <iostream>
#include <vector>
using namespace std;

vector<int> children[50];

int count_leaves(int node) {
    if (children[node].empty()) return 1;
    int total = 0;
    for (int child : children[node]) total += count_leaves(child);
    return total;
}

int main() {
    int n, cut;
    cin >> n;
    vector<int> parents(n);
    for (int node = 0; node < n; node++) cin >> parents[node];
    cin >> cut;
    int root = 0;
    for (int node = 0; node < n; node++) {
        if (parents[node] == -1) {
            root = node;
        } else if (node != cut) {
            // cut만 빼면 그 자손에도 닿을 수 없다.
            children[parents[node]].push_back(node);
        }
    }
    // 루트에는 끊을 간선이 없어 따로 다룬다.
    cout << (cut == root ? 0 : count_leaves(root)) << '\n';
}
