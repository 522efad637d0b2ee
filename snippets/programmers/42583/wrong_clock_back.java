// 이미 내린 트럭을 큐에 남겨 두었다가 그 시각으로 돌아간다.
import java.util.*;

class Solution {
    public int solution(int bridge_length, int weight, int[] truck_weights) {
        Queue<int[]> bridge = new ArrayDeque<>();
        int now = 0;
        int load = 0;
        for (int truck : truck_weights) {
            now++;
            while (load + truck > weight) {
                int[] front = bridge.poll();
                now = front[0];
                load -= front[1];
            }
            bridge.add(new int[] {now + bridge_length, truck});
            load += truck;
        }
        return now + bridge_length;
    }
}
