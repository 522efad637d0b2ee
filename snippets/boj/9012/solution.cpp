// 괄호: 짝을 기다리는 여는 괄호를 스택에 쌓는다.
#include <iostream>
#include <stack>
#include <string>
using namespace std;

bool is_balanced(const string& text) {
    // 아직 닫히지 않은 (의 위치
    stack<int> st;
    for (int i = 0; i < (int)text.size(); i++) {
        if (text[i] == '(') {
            st.push(i);
        } else if (!st.empty()) {
            // 나중에 연 것부터 닫힌다.
            st.pop();
        } else {
            // 뒤에 오는 (는 짝이 못 된다.
            return false;
        }
    }
    return st.empty();
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        string text;
        cin >> text;
        cout << (is_balanced(text) ? "YES" : "NO") << '\n';
    }
}
