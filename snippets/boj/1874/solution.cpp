// 스택 수열: 꺼낼 수가 들어갈 때까지 넣고, 맨 위를 확인한다.
#include <iostream>
#include <stack>
#include <string>
#include <vector>
using namespace std;

string operations(const vector<int>& sequence) {
    stack<int> st;
    // 끝에 가서 NO일 수도 있으므로 출력하지 않고 모아 둔다.
    string signs;
    int next_number = 1;
    for (int target : sequence) {
        // target을 아직 넣지 않았다면 target까지 넣는다.
        while (next_number <= target) {
            // --8<-- [start:push]
            st.push(next_number);
            signs += "+\n";
            next_number++;
            // --8<-- [end:push]
        }
        // 다른 수 밑에 깔린 target은 지금 꺼낼 수 없다.
        if (st.top() != target) {
            // --8<-- [start:blocked]
            return "NO\n";
            // --8<-- [end:blocked]
        }
        // --8<-- [start:pop]
        st.pop();
        signs += "-\n";
        // --8<-- [end:pop]
    }
    return signs;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> sequence(n);
    for (int& x : sequence) cin >> x;
    cout << operations(sequence);
}
