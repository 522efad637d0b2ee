// 앞의 0을 없애려고 답을 long으로 바꾼다.
import java.util.Arrays;

class Solution {
    public String solution(int[] numbers) {
        String[] words = new String[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            words[i] = String.valueOf(numbers[i]);
        }
        Arrays.sort(words, (a, b) -> (b + a).compareTo(a + b));
        long value = Long.parseLong(String.join("", words));
        return String.valueOf(value);
    }
}
