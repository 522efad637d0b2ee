// 개수가 0인 키를 남겨 둔 채 맵끼리 비교한다.
import java.util.*;

class Solution {
    static final int DAYS = 10;

    boolean hasAll(String[] want, int[] number, Map<String, Integer> inside) {
        Map<String, Integer> needed = new HashMap<>();
        for (int i = 0; i < want.length; i++) {
            needed.put(want[i], number[i]);
        }
        return inside.equals(needed);
    }

    public int solution(String[] want, int[] number, String[] discount) {
        Map<String, Integer> inside = new HashMap<>();
        int answer = 0;
        for (int right = 0; right < discount.length; right++) {
            String added = discount[right];
            inside.put(added, inside.getOrDefault(added, 0) + 1);
            if (right >= DAYS) {
                String dropped = discount[right - DAYS];
                inside.put(dropped, inside.get(dropped) - 1);
            }
            if (hasAll(want, number, inside)) answer++;
        }
        return answer;
    }
}
