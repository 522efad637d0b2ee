import java.util.*;

class Solution {
    public int solution(int bridge_length, int weight, int[] truck_weights) {
        // 다리 위 트럭의 {내리는 시각, 무게}
        Queue<int[]> bridge = new ArrayDeque<>();
        int now = 0;
        int load = 0;
        for (int truck : truck_weights) {
            // --8<-- [start:tick]
            now++;
            if (!bridge.isEmpty() && bridge.peek()[0] == now) {
                load -= bridge.poll()[1];
            }
            // --8<-- [end:tick]
            while (load + truck > weight) {
                // --8<-- [start:wait]
                // 맨 앞 트럭이 내리기 전에는 달라지는 것이 없다.
                int[] front = bridge.poll();
                now = front[0];
                load -= front[1];
                // --8<-- [end:wait]
            }
            // --8<-- [start:enter]
            bridge.add(new int[] {now + bridge_length, truck});
            load += truck;
            // --8<-- [end:enter]
        }
        return now + bridge_length;
    }
}
