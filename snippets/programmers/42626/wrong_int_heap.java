// 섞은 값을 int에 담는다.
import java.util.*;

class Solution {
    public int solution(int[] scoville, int k) {
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        for (int value : scoville) heap.add(value);
        int mixes = 0;
        while (heap.peek() < k) {
            if (heap.size() < 2) return -1;
            int first = heap.poll();
            int second = heap.poll();
            heap.add(first + 2 * second);
            mixes++;
        }
        return mixes;
    }
}
