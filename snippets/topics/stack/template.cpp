// 스택: 지우기, 짝 맞추기, 단조 스택.
#include <iostream>
#include <sstream>
#include <stack>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:typed]
// <가 백스페이스일 때 화면에 남는 글.
string typed(const string& keys) {
    string stack;  // 문자열의 끝을 맨 위로 쓴다.
    for (char key : keys) {
        // --8<-- [start:press]
        if (key != '<') {
            stack.push_back(key);
        } else if (!stack.empty()) {
            stack.pop_back();
        }
        // --8<-- [end:press]
    }
    return stack;
}
// --8<-- [end:typed]

// --8<-- [start:is_nested]
bool isNested(const string& text) {
    // 앞으로 나와야 할 닫는 괄호
    stack<char> st;
    for (char c : text) {
        // --8<-- [start:read]
        if (c == '(') st.push(')');
        else if (c == '[') st.push(']');
        else if (c == '{') st.push('}');
        else if (c == ')' || c == ']' || c == '}') {
            if (st.empty() || st.top() != c) return false;
            st.pop();
        }
        // --8<-- [end:read]
    }
    return st.empty();
}
// --8<-- [end:is_nested]

// --8<-- [start:prev_smaller]
// 왼쪽의 가장 가까운 더 작은 수의 위치.
vector<int> prevSmaller(const vector<int>& a) {
    vector<int> found;
    stack<int> st;
    for (int i = 0; i < (int)a.size(); i++) {
        // --8<-- [start:visit]
        int x = a[i];
        // x에 가려진 수는 다시 답이 못 된다.
        while (!st.empty() && a[st.top()] >= x) st.pop();
        found.push_back(st.empty() ? -1 : st.top());
        st.push(i);
        // --8<-- [end:visit]
    }
    return found;
}
// --8<-- [end:prev_smaller]

vector<int> readInts() {
    string line;
    getline(cin >> ws, line);
    istringstream words(line);
    vector<int> a;
    for (int x; words >> x;) a.push_back(x);
    return a;
}

void show(const vector<int>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    string keys, line;
    getline(cin, keys);
    cout << typed(keys) << '\n';
    getline(cin, line);
    istringstream texts(line);
    for (string text; texts >> text;) cout << isNested(text) << '\n';
    show(prevSmaller(readInts()));
}
