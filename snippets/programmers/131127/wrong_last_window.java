// 밀기 전에만 검사해서 마지막 구간을 놓친다.
import java.util.*;

class Solution {
    static final int DAYS = 10;

    boolean hasAll(String[] want, int[] number, Map<String, Integer> inside) {
        for (int i = 0; i < want.length; i++) {
            if (inside.getOrDefault(want[i], 0) < number[i]) return false;
        }
        return true;
    }

    public int solution(String[] want, int[] number, String[] discount) {
        Map<String, Integer> inside = new HashMap<>();
        int answer = 0;
        for (int right = 0; right < discount.length; right++) {
            if (hasAll(want, number, inside)) answer++;
            String added = discount[right];
            inside.put(added, inside.getOrDefault(added, 0) + 1);
            if (right >= DAYS) {
                String dropped = discount[right - DAYS];
                inside.put(dropped, inside.get(dropped) - 1);
            }
        }
        return answer;
    }
}
