// 이중우선순위큐: 두 힙에 모두 넣고, 지운 값은 루트에 왔을 때 버린다.
import java.util.*;

class Solution {
    public int[] solution(String[] operations) {
        PriorityQueue<Integer> minHeap = new PriorityQueue<>();
        PriorityQueue<Integer> maxHeap =
            new PriorityQueue<>(Collections.reverseOrder());
        // 값마다 실제로 남은 개수
        Map<Integer, Integer> count = new HashMap<>();
        for (String operation : operations) {
            int x = Integer.parseInt(operation.substring(2));
            if (operation.charAt(0) == 'I') {
                // --8<-- [start:insert]
                minHeap.add(x);
                maxHeap.add(x);
                count.put(x, count.getOrDefault(x, 0) + 1);
                // --8<-- [end:insert]
            } else if (!minHeap.isEmpty()) {
                // --8<-- [start:delete]
                int value = x == 1 ? maxHeap.peek() : minHeap.peek();
                count.put(value, count.get(value) - 1);
                // --8<-- [end:delete]
                // --8<-- [start:clean]
                while (!minHeap.isEmpty() && count.get(minHeap.peek()) == 0) {
                    minHeap.poll();
                }
                while (!maxHeap.isEmpty() && count.get(maxHeap.peek()) == 0) {
                    maxHeap.poll();
                }
                // --8<-- [end:clean]
            }
        }
        if (minHeap.isEmpty()) return new int[] {0, 0};
        return new int[] {maxHeap.peek(), minHeap.peek()};
    }
}
