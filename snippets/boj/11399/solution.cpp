#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> times(n);
    for (int& t : times) cin >> t;

    // 앞사람의 시간일수록 여러 번 더해진다.
    sort(times.begin(), times.end());
    int clock = 0, total = 0;
    for (int t : times) {
        // --8<-- [start:serve]
        // 자기가 쓰는 시간까지 더해야 끝난다.
        clock += t;
        total += clock;
        // --8<-- [end:serve]
    }
    cout << total << '\n';
}
