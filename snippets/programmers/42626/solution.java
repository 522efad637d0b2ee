// 더 맵게: 최소 힙에서 가장 작은 둘을 꺼내 섞는다.
import java.util.*;

class Solution {
    public int solution(int[] scoville, int k) {
        // --8<-- [start:prepare]
        // 섞은 값은 int의 범위를 넘을 수 있다.
        PriorityQueue<Long> heap = new PriorityQueue<>();
        for (int value : scoville) heap.add((long) value);
        int mixes = 0;
        // --8<-- [end:prepare]
        // 최솟값이 k 이상이면 나머지도 모두 k 이상이다.
        while (heap.peek() < k) {
            if (heap.size() < 2) return -1;
            // --8<-- [start:mix]
            long first = heap.poll();
            long second = heap.poll();
            heap.add(first + 2 * second);
            mixes++;
            // --8<-- [end:mix]
        }
        return mixes;
    }
}
