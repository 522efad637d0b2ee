// 할인 행사: 열흘짜리 구간을 하루씩 밀며 제품별 개수를 고친다.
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
            // --8<-- [start:slide]
            String added = discount[right];
            inside.put(added, inside.getOrDefault(added, 0) + 1);
            if (right >= DAYS) {
                String dropped = discount[right - DAYS];
                inside.put(dropped, inside.get(dropped) - 1);
            }
            if (hasAll(want, number, inside)) answer++;
            // --8<-- [end:slide]
        }
        return answer;
    }
}
