// 입국심사: n명을 심사할 수 있는 가장 짧은 시간을 이분 탐색한다.
#include <algorithm>
#include <vector>
using namespace std;

// --8<-- [start:served]
long long served(const vector<int>& times, long long minutes) {
    long long total = 0;
    // 심사하다 만 사람은 세지 않는다.
    for (int time : times) total += minutes / time;
    return total;
}
// --8<-- [end:served]

long long solution(int n, vector<int> times) {
    int fastest = *min_element(times.begin(), times.end());
    // 가장 빠른 심사대가 혼자 다 맡아도 high분이면 끝난다.
    long long low = 1, high = 1LL * fastest * n;
    long long answer = high;
    while (low <= high) {
        long long mid = (low + high) / 2;
        long long count = served(times, mid);
        if (count >= n) {
            // --8<-- [start:enough]
            // 된다. 저장하고 더 짧은 쪽을 본다.
            answer = mid;
            high = mid - 1;
            // --8<-- [end:enough]
        } else {
            // --8<-- [start:short]
            low = mid + 1;
            // --8<-- [end:short]
        }
    }
    return answer;
}
