import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

class Solution {
    int toMinutes(String time) {
        return Integer.parseInt(time.substring(0, 2)) * 60
            + Integer.parseInt(time.substring(3));
    }

    int charge(int[] fees, int minutes) {
        int baseTime = fees[0], baseFee = fees[1];
        int unitTime = fees[2], unitFee = fees[3];
        int extra = Math.max(0, minutes - baseTime);
        // 단위 시간에서 1분이라도 넘으면 한 단위를 더 낸다(올림).
        int units = (extra + unitTime - 1) / unitTime;
        return baseFee + units * unitFee;
    }

    public int[] solution(int[] fees, String[] records) {
        Map<String, Integer> entered = new HashMap<>();
        // TreeMap은 키가 작은 것부터 순회한다.
        Map<String, Integer> total = new TreeMap<>();
        for (String record : records) {
            // --8<-- [start:record]
            String[] words = record.split(" ");
            String car = words[1];
            if (words[2].equals("IN")) {
                entered.put(car, toMinutes(words[0]));
            } else {
                // remove는 값을 꺼내면서 키를 지운다.
                int stay = toMinutes(words[0]) - entered.remove(car);
                total.put(car, total.getOrDefault(car, 0) + stay);
            }
            // --8<-- [end:record]
        }
        for (String car : entered.keySet()) {
            // --8<-- [start:close]
            // 아직 남아 있는 차는 23:59에 나간 것으로 친다.
            int stay = toMinutes("23:59") - entered.get(car);
            total.put(car, total.getOrDefault(car, 0) + stay);
            // --8<-- [end:close]
        }
        int[] answer = new int[total.size()];
        int i = 0;
        for (int minutes : total.values()) {
            // --8<-- [start:bill]
            answer[i++] = charge(fees, minutes);
            // --8<-- [end:bill]
        }
        return answer;
    }
}
