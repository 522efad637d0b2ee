// 이중우선순위큐: 키가 정렬된 맵에 값마다 개수를 센다.
import java.util.*;

class Solution {
    public int[] solution(String[] operations) {
        TreeMap<Integer, Integer> count = new TreeMap<>();
        for (String operation : operations) {
            int x = Integer.parseInt(operation.substring(2));
            if (operation.charAt(0) == 'I') {
                count.put(x, count.getOrDefault(x, 0) + 1);
            } else if (!count.isEmpty()) {
                int value = x == 1 ? count.lastKey() : count.firstKey();
                count.put(value, count.get(value) - 1);
                if (count.get(value) == 0) count.remove(value);
            }
        }
        if (count.isEmpty()) return new int[] {0, 0};
        return new int[] {count.lastKey(), count.firstKey()};
    }
}
