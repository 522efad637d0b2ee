// 징검다리: 바위 n개를 치워서 만들 수 있는 간격을 이분 탐색한다.
#include <algorithm>
#include <vector>
using namespace std;

// --8<-- [start:removals]
int removals(const vector<int>& points, int gap) {
    int count = 0;
    int last = 0;  // 마지막으로 남긴 지점
    for (int point : points) {
        if (point - last < gap) {
            count++;
        } else {
            last = point;
        }
    }
    return count;
}
// --8<-- [end:removals]

int solution(int distance, vector<int> rocks, int n) {
    // 마지막 간격도 재야 하므로 도착점을 붙인다.
    vector<int> points = rocks;
    points.push_back(distance);
    sort(points.begin(), points.end());
    int low = 1, high = distance;
    int answer = 0;
    while (low <= high) {
        // --8<-- [start:decide]
        int mid = (low + high) / 2;
        if (removals(points, mid) <= n) {
            answer = mid;
            low = mid + 1;
        } else {
            high = mid - 1;
        }
        // --8<-- [end:decide]
    }
    return answer;
}
