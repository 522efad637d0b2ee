// Integer를 값이 아니라 객체로 비교한다.
import java.util.*;

class Solution {
    public int[] solution(int[] numbers) {
        List<Integer> sums = new ArrayList<>();
        for (int i = 0; i < numbers.length; i++) {
            for (int j = i + 1; j < numbers.length; j++) {
                sums.add(numbers[i] + numbers[j]);
            }
        }
        Collections.sort(sums);
        int[] answer = new int[sums.size()];
        int count = 0;
        for (int i = 0; i < sums.size(); i++) {
            if (i == 0 || sums.get(i) != sums.get(i - 1)) {
                answer[count] = sums.get(i);
                count++;
            }
        }
        return Arrays.copyOf(answer, count);
    }
}
