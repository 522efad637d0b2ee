// 세그먼트 트리: merge와 EMPTY만 고쳐 쓰는 반복문 구현.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:merge]
// 빈 구간의 답. 어떤 값보다도 커야 한다.
const long long EMPTY = 1e18;

long long merge(long long x, long long y) {
    return min(x, y);
}
// --8<-- [end:merge]

// --8<-- [start:build]
vector<long long> build(const vector<int>& values) {
    int n = values.size(), size = 1;
    while (size < n) size *= 2;
    vector<long long> tree(2 * size, EMPTY);
    for (int i = 0; i < n; i++) tree[size + i] = values[i];
    // 자식의 번호가 더 크므로 거꾸로 채운다.
    for (int i = size - 1; i > 0; i--) {
        tree[i] = merge(tree[2 * i], tree[2 * i + 1]);
    }
    return tree;
}
// --8<-- [end:build]

// --8<-- [start:assign]
void assign(vector<long long>& tree, int at, long long value) {
    int i = tree.size() / 2 + at;
    tree[i] = value;
    while (i > 1) {
        i /= 2;
        tree[i] = merge(tree[2 * i], tree[2 * i + 1]);
    }
}
// --8<-- [end:assign]

// --8<-- [start:query]
long long query(const vector<long long>& tree, int first, int last) {
    int size = tree.size() / 2;
    int left = size + first, right = size + last;
    long long result = EMPTY;
    while (left <= right) {
        // 형제가 구간 밖이면 부모를 못 쓴다.
        // --8<-- [start:take]
        if (left % 2 == 1) {
            result = merge(result, tree[left]);
            left++;
        }
        if (right % 2 == 0) {
            result = merge(result, tree[right]);
            right--;
        }
        // --8<-- [end:take]
        left /= 2;
        right /= 2;
    }
    return result;
}
// --8<-- [end:query]

vector<int> readInts() {
    string line;
    getline(cin >> ws, line);
    istringstream words(line);
    vector<int> a;
    for (int x; words >> x;) a.push_back(x);
    return a;
}

int main() {
    vector<long long> tree = build(readInts());
    int count;
    cin >> count;
    for (int i = 0; i < count; i++) {
        string word;
        int index;
        cin >> word >> index;
        if (word == "=") {
            long long value;
            cin >> value;
            assign(tree, index, value);
        } else {
            cout << query(tree, stoi(word), index) << '\n';
        }
    }
}
