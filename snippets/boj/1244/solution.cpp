#include <iostream>
#include <vector>
using namespace std;

// &가 없으면 복사본을 뒤집게 된다.
void toggleMultiples(vector<int>& state, int n, int x) {
    for (int i = x; i <= n; i += x) {
        state[i] = 1 - state[i];
    }
}

void toggleSymmetric(vector<int>& state, int n, int x) {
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
    for (int i = left; i <= right; i++) {
        state[i] = 1 - state[i];
    }
}

int main() {
    int n;
    cin >> n;
    // 번호를 그대로 쓰려고 0번 칸은 비워 둔다.
    vector<int> state(n + 1);
    for (int i = 1; i <= n; i++) {
        cin >> state[i];
    }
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
