// 하나만 남아도 둘을 꺼낸다.
import java.util.*;

class Solution {
    public int solution(int[] scoville, int k) {
        PriorityQueue<Long> heap = new PriorityQueue<>();
        for (int value : scoville) heap.add((long) value);
        int mixes = 0;
        while (heap.peek() < k) {
            long first = heap.poll();
            long second = heap.poll();
            heap.add(first + 2 * second);
            mixes++;
        }
        return mixes;
    }
}
