#include <algorithm>
#include <vector>
using namespace std;

bool leaves_first(const vector<int>& a, const vector<int>& b) {
    return a[1] < b[1];
}

int solution(vector<vector<int>> routes) {
    sort(routes.begin(), routes.end(), leaves_first);
    int camera = -30001; // 어느 차도 지나지 않는 위치
    int count = 0;
    for (const vector<int>& route : routes) {
        int start = route[0], end = route[1];
        // --8<-- [start:consider]
        if (start > camera) {
            camera = end;
            count++;
        }
        // --8<-- [end:consider]
    }
    return count;
}
