// 아무것도 입지 않는 경우까지 센다.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public int solution(String[][] clothes) {
        Map<String, Integer> count = new HashMap<>();
        for (String[] item : clothes) {
            String kind = item[1];
            count.put(kind, count.getOrDefault(kind, 0) + 1);
        }
        int ways = 1;
        for (int n : count.values()) {
            ways *= n + 1;
        }
        return ways;
    }
}
