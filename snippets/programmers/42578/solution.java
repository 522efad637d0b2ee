import java.util.HashMap;
import java.util.Map;

class Solution {
    public int solution(String[][] clothes) {
        Map<String, Integer> count = new HashMap<>();
        for (String[] item : clothes) {
            // --8<-- [start:count]
            String kind = item[1];
            count.put(kind, count.getOrDefault(kind, 0) + 1);
            // --8<-- [end:count]
        }
        int ways = 1;
        for (int n : count.values()) {
            // --8<-- [start:multiply]
            // n벌 가운데 하나를 입거나, 이 종류는 입지 않는다.
            ways *= n + 1;
            // --8<-- [end:multiply]
        }
        // --8<-- [start:answer]
        // 모든 종류를 입지 않는 한 가지는 뺀다.
        return ways - 1;
        // --8<-- [end:answer]
    }
}
