// 삭제한 쪽의 힙만 정리한다.
import java.util.*;

class Solution {
    public int[] solution(String[] operations) {
        PriorityQueue<Integer> minHeap = new PriorityQueue<>();
        PriorityQueue<Integer> maxHeap =
            new PriorityQueue<>(Collections.reverseOrder());
        Map<Integer, Integer> count = new HashMap<>();
        for (String operation : operations) {
            int x = Integer.parseInt(operation.substring(2));
            if (operation.charAt(0) == 'I') {
                minHeap.add(x);
                maxHeap.add(x);
                count.put(x, count.getOrDefault(x, 0) + 1);
            } else if (!minHeap.isEmpty()) {
                int value = x == 1 ? maxHeap.peek() : minHeap.peek();
                count.put(value, count.get(value) - 1);
                while (x == -1 && !minHeap.isEmpty()
                        && count.get(minHeap.peek()) == 0) {
                    minHeap.poll();
                }
                while (x == 1 && !maxHeap.isEmpty()
                        && count.get(maxHeap.peek()) == 0) {
                    maxHeap.poll();
                }
            }
        }
        if (minHeap.isEmpty()) return new int[] {0, 0};
        return new int[] {maxHeap.peek(), minHeap.peek()};
    }
}
