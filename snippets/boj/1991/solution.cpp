// 트리 순회: 자기 글자를 앞, 가운데, 뒤 어디에 놓는지만 다르다.
#include <iostream>
#include <map>
#include <string>
#include <utility>
using namespace std;

// --8<-- [start:orders]
// 노드의 이름으로 (왼쪽 자식, 오른쪽 자식)을 찾는다.
map<char, pair<char, char>> tree;

string preorder(char node) {
    if (node == '.') return "";
    auto [left, right] = tree[node];
    return node + preorder(left) + preorder(right);
}

// --8<-- [start:inorder]
string inorder(char node) {
    if (node == '.') return "";
    auto [left, right] = tree[node];
    return inorder(left) + node + inorder(right);
}
// --8<-- [end:inorder]

string postorder(char node) {
    if (node == '.') return "";
    auto [left, right] = tree[node];
    return postorder(left) + postorder(right) + node;
}
// --8<-- [end:orders]

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        char node, left, right;
        cin >> node >> left >> right;
        tree[node] = {left, right};
    }
    cout << preorder('A') << '\n';
    cout << inorder('A') << '\n';
    cout << postorder('A') << '\n';
}
