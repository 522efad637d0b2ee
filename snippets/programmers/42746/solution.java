import java.util.Arrays;

class Solution {
    public String solution(int[] numbers) {
        // --8<-- [start:words]
        String[] words = new String[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            words[i] = String.valueOf(numbers[i]);
        }
        // --8<-- [end:words]
        // --8<-- [start:sort]
        // a + b가 더 크면 음수가 나와 a가 앞에 온다.
        Arrays.sort(words, (a, b) -> (b + a).compareTo(a + b));
        // --8<-- [end:sort]
        // --8<-- [start:join]
        // 맨 앞이 0이면 모두 0이다.
        if (words[0].equals("0")) {
            return "0";
        }
        return String.join("", words);
        // --8<-- [end:join]
    }
}
