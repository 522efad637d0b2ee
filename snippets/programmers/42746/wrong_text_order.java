// 사전순의 내림차순으로 정렬한다.
import java.util.Arrays;

class Solution {
    public String solution(int[] numbers) {
        String[] words = new String[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            words[i] = String.valueOf(numbers[i]);
        }
        Arrays.sort(words, (a, b) -> b.compareTo(a));
        if (words[0].equals("0")) {
            return "0";
        }
        return String.join("", words);
    }
}
