#include <vector>
using namespace std;

vector<int> solution(vector<int> prices) {
    int n = prices.size();
    vector<int> answer(n);
    // 가격은 바닥에서 위로 갈수록 크거나 같다.
    vector<int> st;
    for (int now = 0; now < n; now++) {
        while (!st.empty() && prices[st.back()] > prices[now]) {
            // --8<-- [start:fall]
            int start = st.back();
            st.pop_back();
            answer[start] = now - start;
            // --8<-- [end:fall]
        }
        // --8<-- [start:wait]
        st.push_back(now);
        // --8<-- [end:wait]
    }
    // --8<-- [start:rest]
    // 남은 시각은 마지막인 n - 1초까지 버텼다.
    for (int start : st) answer[start] = n - 1 - start;
    // --8<-- [end:rest]
    return answer;
}
