#include <iostream>
#include <vector>
using namespace std;

// &가 없으면 복사본을 뒤집게 된다.
void toggleMultiples(vector<int>& state, int n, int x) {
    // --8<-- [start:multiples]
    for (int i = x; i <= n; i += x) {
        state[i] = 1 - state[i];
    }
    // --8<-- [end:multiples]
}

void toggleSymmetric(vector<int>& state, int n, int x) {
    // --8<-- [start:grow]
    int left = x;
    int right = x;
    // 양쪽에 스위치가 남아 있는지부터 본다.
    while (left > 1 && right < n) {
        if (state[left - 1] != state[right + 1]) {
            break;
        }
        left--;
        right++;
    }
    // --8<-- [end:grow]
    // --8<-- [start:flip]
    for (int i = left; i <= right; i++) {
        state[i] = 1 - state[i];
    }
    // --8<-- [end:flip]
}

int main() {
    int n;
    cin >> n;
    // --8<-- [start:read]
    // 번호를 그대로 쓰려고 0번 칸은 비워 둔다.
    vector<int> state(n + 1);
    for (int i = 1; i <= n; i++) {
        cin >> state[i];
    }
    // --8<-- [end:read]
    int k;
    cin >> k;
    for (int i = 0; i < k; i++) {
        int sex, x;
        cin >> sex >> x;
        if (sex == 1) {
            toggleMultiples(state, n, x);
        } else {
            toggleSymmetric(state, n, x);
        }
    }
    for (int i = 1; i <= n; i++) {
        // 20개째와 마지막 스위치 뒤에서 줄을 바꾼다.
        cout << state[i] << (i % 20 == 0 || i == n ? '\n' : ' ');
    }
}
