#include <queue>
#include <utility>
#include <vector>
using namespace std;

int solution(int bridge_length, int weight, vector<int> truck_weights) {
    // 다리 위 트럭의 {내리는 시각, 무게}
    queue<pair<int, int>> bridge;
    int now = 0;
    int load = 0;
    for (int truck : truck_weights) {
        // --8<-- [start:tick]
        now++;
        if (!bridge.empty() && bridge.front().first == now) {
            load -= bridge.front().second;
            bridge.pop();
        }
        // --8<-- [end:tick]
        while (load + truck > weight) {
            // --8<-- [start:wait]
            // 맨 앞 트럭이 내리기 전에는 달라지는 것이 없다.
            now = bridge.front().first;
            load -= bridge.front().second;
            bridge.pop();
            // --8<-- [end:wait]
        }
        // --8<-- [start:enter]
        bridge.push({now + bridge_length, truck});
        load += truck;
        // --8<-- [end:enter]
    }
    return now + bridge_length;
}
