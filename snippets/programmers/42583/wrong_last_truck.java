// 마지막 트럭이 오른 시각을 답한다.
import java.util.*;

class Solution {
    public int solution(int bridge_length, int weight, int[] truck_weights) {
        Queue<int[]> bridge = new ArrayDeque<>();
        int now = 0;
        int load = 0;
        for (int truck : truck_weights) {
            now++;
            if (!bridge.isEmpty() && bridge.peek()[0] == now) {
                load -= bridge.poll()[1];
            }
            while (load + truck > weight) {
                int[] front = bridge.poll();
                now = front[0];
                load -= front[1];
            }
            bridge.add(new int[] {now + bridge_length, truck});
            load += truck;
        }
        return now;
    }
}
