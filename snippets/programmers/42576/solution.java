import java.util.HashMap;
import java.util.Map;

class Solution {
    public String solution(String[] participant, String[] completion) {
        Map<String, Integer> count = new HashMap<>();
        for (String name : participant) {
            count.put(name, count.getOrDefault(name, 0) + 1);
        }
        for (String name : completion) {
            // 동명이인이 남았을 수 있으니 키를 지우지 않고 1만 뺀다.
            count.put(name, count.get(name) - 1);
        }
        String answer = "";
        for (String name : count.keySet()) {
            if (count.get(name) > 0) {
                answer = name;
            }
        }
        return answer;
    }
}
