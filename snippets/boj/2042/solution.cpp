#include <iostream>
#include <vector>
using namespace std;

// 리프 노드의 수. N 이상인 2의 거듭제곱이다.
int leaves = 1;
// 묻지 않는 구간의 합은 넘칠 수 있다. unsigned는 넘쳐도 안전하다.
vector<unsigned long long> tree;

void assign(int b, long long c) {
    // 배열의 뒤쪽 절반이 리프 노드이고, b는 1부터다.
    int i = leaves + b - 1;
    tree[i] = c;
    while (i > 1) {
        i /= 2;
        tree[i] = tree[2 * i] + tree[2 * i + 1];
    }
}

long long query(int b, int c) {
    int left = leaves + b - 1;
    int right = leaves + c - 1;
    unsigned long long total = 0;
    while (left <= right) {
        // 형제가 구간 밖이면 부모를 못 쓴다.
        if (left % 2 == 1) {
            total += tree[left];
            left++;
        }
        if (right % 2 == 0) {
            total += tree[right];
            right--;
        }
        left /= 2;
        right /= 2;
    }
    return (long long)total;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, k;
    cin >> n >> m >> k;
    while (leaves < n) {
        leaves *= 2;
    }
    tree.resize(2 * leaves);
    for (int i = 0; i < n; i++) {
        long long value;
        cin >> value;
        tree[leaves + i] = value;
    }
    // 자식의 번호가 더 크므로 거꾸로 채운다.
    for (int i = leaves - 1; i >= 1; i--) {
        tree[i] = tree[2 * i] + tree[2 * i + 1];
    }
    for (int i = 0; i < m + k; i++) {
        int kind, b;
        // 1번 명령의 c는 위치가 아니라 값이다.
        long long c;
        cin >> kind >> b >> c;
        if (kind == 1) {
            assign(b, c);
        } else {
            cout << query(b, (int)c) << '\n';
        }
    }
}
