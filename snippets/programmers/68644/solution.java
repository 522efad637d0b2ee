import java.util.*;

class Solution {
    public int[] solution(int[] numbers) {
        List<Integer> sums = new ArrayList<>();
        // --8<-- [start:pairs]
        for (int i = 0; i < numbers.length; i++) {
            for (int j = i + 1; j < numbers.length; j++) {
                sums.add(numbers[i] + numbers[j]);
            }
        }
        // --8<-- [end:pairs]
        // --8<-- [start:sort]
        Collections.sort(sums);
        // --8<-- [end:sort]
        int[] answer = new int[sums.size()];
        int count = 0;
        for (int i = 0; i < sums.size(); i++) {
            // --8<-- [start:unique]
            if (i == 0 || !sums.get(i).equals(sums.get(i - 1))) {
                answer[count] = sums.get(i);
                count++;
            }
            // --8<-- [end:unique]
        }
        return Arrays.copyOf(answer, count);
    }
}
