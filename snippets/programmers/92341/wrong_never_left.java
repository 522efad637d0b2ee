// 나가지 않은 차의 시간을 더하지 않는다.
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
        int units = (extra + unitTime - 1) / unitTime;
        return baseFee + units * unitFee;
    }

    public int[] solution(int[] fees, String[] records) {
        Map<String, Integer> entered = new HashMap<>();
        Map<String, Integer> total = new TreeMap<>();
        for (String record : records) {
            String[] words = record.split(" ");
            String car = words[1];
            if (words[2].equals("IN")) {
                entered.put(car, toMinutes(words[0]));
            } else {
                int stay = toMinutes(words[0]) - entered.remove(car);
                total.put(car, total.getOrDefault(car, 0) + stay);
            }
        }
        int[] answer = new int[total.size()];
        int i = 0;
        for (int minutes : total.values()) {
            answer[i++] = charge(fees, minutes);
        }
        return answer;
    }
}
