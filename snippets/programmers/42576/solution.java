import java.util.HashMap;
import java.util.Map;

class Solution {
    public String solution(String[] participant, String[] completion) {
        Map<String, Integer> count = new HashMap<>();
        for (String name : participant) {
            // --8<-- [start:start]
            count.put(name, count.getOrDefault(name, 0) + 1);
            // --8<-- [end:start]
        }
        for (String name : completion) {
            // --8<-- [start:finish]
            // 동명이인이 남았을 수 있으니 키를 지우지 않고 1만 뺀다.
            count.put(name, count.get(name) - 1);
            // --8<-- [end:finish]
        }
        // --8<-- [start:find]
        String answer = "";
        for (String name : count.keySet()) {
            if (count.get(name) > 0) {
                answer = name;
            }
        }
        // --8<-- [end:find]
        return answer;
    }
}
