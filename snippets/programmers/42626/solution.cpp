// 더 맵게: 최소 힙에서 가장 작은 둘을 꺼내 섞는다.
#include <functional>
#include <queue>
#include <vector>
using namespace std;

int solution(vector<int> scoville, int k) {
    // --8<-- [start:prepare]
    // greater가 없으면 최대 힙이다. 섞은 값은 int를 넘을 수 있다.
    priority_queue<long long, vector<long long>, greater<long long>> heap(
        scoville.begin(), scoville.end());
    int mixes = 0;
    // --8<-- [end:prepare]
    // 최솟값이 k 이상이면 나머지도 모두 k 이상이다.
    while (heap.top() < k) {
        if (heap.size() < 2) return -1;
        // --8<-- [start:mix]
        long long first = heap.top();
        heap.pop();
        long long second = heap.top();
        heap.pop();
        heap.push(first + 2 * second);
        mixes++;
        // --8<-- [end:mix]
    }
    return mixes;
}
