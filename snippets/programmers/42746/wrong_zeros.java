// 모두 0일 때도 그대로 이어 붙인다.
import java.util.Arrays;

class Solution {
    public String solution(int[] numbers) {
        String[] words = new String[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            words[i] = String.valueOf(numbers[i]);
        }
        Arrays.sort(words, (a, b) -> (b + a).compareTo(a + b));
        return String.join("", words);
    }
}
