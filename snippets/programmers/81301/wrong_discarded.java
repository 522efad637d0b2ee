// replace가 돌려준 문자열을 버린다.
class Solution {
    static final String[] WORDS = {
        "zero", "one", "two", "three", "four",
        "five", "six", "seven", "eight", "nine"
    };

    public int solution(String s) {
        for (int digit = 0; digit < 10; digit++) {
            String word = WORDS[digit];
            s.replace(word, String.valueOf(digit));
        }
        return Integer.parseInt(s);
    }
}
