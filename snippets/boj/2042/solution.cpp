#include <iostream>
#include <vector>
using namespace std;

// --8<-- [start:build]
// 묻지 않는 구간의 합은 넘칠 수 있다. unsigned는 넘쳐도 안전하다.
vector<unsigned long long> build(const vector<long long>& values) {
    int n = values.size(), size = 1;
    while (size < n) size *= 2;
    // 남는 칸은 합에 영향이 없는 0이다.
    vector<unsigned long long> tree(2 * size);
    for (int i = 0; i < n; i++) tree[size + i] = values[i];
    // 자식의 번호가 더 크므로 거꾸로 채운다.
    for (int i = size - 1; i >= 1; i--) {
        tree[i] = tree[2 * i] + tree[2 * i + 1];
    }
    return tree;
}
// --8<-- [end:build]

// --8<-- [start:leaf]
int leaf(const vector<unsigned long long>& tree, int b) {
    // 배열의 뒤쪽 절반이 리프 노드이고, b는 1부터다.
    return tree.size() / 2 + b - 1;
}
// --8<-- [end:leaf]

// --8<-- [start:assign]
void assign(vector<unsigned long long>& tree, int b, long long c) {
    // --8<-- [start:write]
    int i = leaf(tree, b);
    tree[i] = c;
    // --8<-- [end:write]
    while (i > 1) {
        // --8<-- [start:repair]
        i /= 2;
        tree[i] = tree[2 * i] + tree[2 * i + 1];
        // --8<-- [end:repair]
    }
}
// --8<-- [end:assign]

// --8<-- [start:query]
long long query(const vector<unsigned long long>& tree, int b, int c) {
    // --8<-- [start:ends]
    int left = leaf(tree, b);
    int right = leaf(tree, c);
    unsigned long long total = 0;
    // --8<-- [end:ends]
    while (left <= right) {
        // 형제가 구간 밖이면 부모를 못 쓴다.
        // --8<-- [start:take]
        if (left % 2 == 1) {
            total += tree[left];
            left++;
        }
        if (right % 2 == 0) {
            total += tree[right];
            right--;
        }
        // --8<-- [end:take]
        // --8<-- [start:climb]
        left /= 2;
        right /= 2;
        // --8<-- [end:climb]
    }
    return (long long)total;
}
// --8<-- [end:query]

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, k;
    cin >> n >> m >> k;
    vector<long long> values(n);
    for (long long& value : values) cin >> value;
    vector<unsigned long long> tree = build(values);

    for (int i = 0; i < m + k; i++) {
        int kind, b;
        // 1번 명령의 c는 위치가 아니라 값이다.
        long long c;
        cin >> kind >> b >> c;
        if (kind == 1) {
            assign(tree, b, c);
        } else {
            cout << query(tree, b, (int)c) << '\n';
        }
    }
}
