// 반대쪽 힙에서 값을 찾아 지운다.
import java.util.*;

class Solution {
    public int[] solution(String[] operations) {
        PriorityQueue<Integer> minHeap = new PriorityQueue<>();
        PriorityQueue<Integer> maxHeap =
            new PriorityQueue<>(Collections.reverseOrder());
        for (String operation : operations) {
            int x = Integer.parseInt(operation.substring(2));
            if (operation.charAt(0) == 'I') {
                minHeap.add(x);
                maxHeap.add(x);
            } else if (!minHeap.isEmpty()) {
                if (x == 1) minHeap.remove(maxHeap.poll());
                else maxHeap.remove(minHeap.poll());
            }
        }
        if (minHeap.isEmpty()) return new int[] {0, 0};
        return new int[] {maxHeap.peek(), minHeap.peek()};
    }
}
