// 오큰수: 답을 기다리는 위치를 단조 스택에 쌓는다.
#include <iostream>
#include <stack>
#include <vector>
using namespace std;

vector<int> next_greater(const vector<int>& a) {
    int n = a.size();
    // 끝까지 스택에 남는 위치의 답은 -1이다.
    vector<int> answer(n, -1);
    // 값은 바닥에서 위로 갈수록 작거나 같다.
    stack<int> st;
    for (int i = 0; i < n; i++) {
        while (!st.empty() && a[st.top()] < a[i]) {
            // pop()은 값을 돌려주지 않아서 top()으로 먼저 읽는다.
            // --8<-- [start:resolve]
            answer[st.top()] = a[i];
            st.pop();
            // --8<-- [end:resolve]
        }
        // --8<-- [start:wait]
        st.push(i);
        // --8<-- [end:wait]
    }
    return answer;
}

int main() {
    // 수를 100만 개 읽으므로 입출력을 빠르게 한다.
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& x : a) cin >> x;
    for (int x : next_greater(a)) cout << x << ' ';
    cout << '\n';
}
