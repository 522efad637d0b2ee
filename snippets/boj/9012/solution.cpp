// 괄호: 짝을 기다리는 여는 괄호를 스택에 쌓는다.
#include <iostream>
#include <stack>
#include <string>
using namespace std;

// --8<-- [start:is_balanced]
bool is_balanced(const string& text) {
    // 아직 닫히지 않은 (의 위치
    stack<int> st;
    for (int i = 0; i < (int)text.size(); i++) {
        if (text[i] == '(') {
            // --8<-- [start:open]
            st.push(i);
            // --8<-- [end:open]
        } else if (!st.empty()) {
            // 나중에 연 것부터 닫힌다.
            // --8<-- [start:close]
            st.pop();
            // --8<-- [end:close]
        } else {
            // 뒤에 오는 (는 짝이 못 된다.
            // --8<-- [start:unmatched]
            return false;
            // --8<-- [end:unmatched]
        }
    }
    // --8<-- [start:finish]
    return st.empty();
    // --8<-- [end:finish]
}
// --8<-- [end:is_balanced]

int main() {
    int t;
    cin >> t;
    while (t--) {
        string text;
        cin >> text;
        cout << (is_balanced(text) ? "YES" : "NO") << '\n';
    }
}
