class Solution {
    // 인덱스가 그 단어의 숫자다.
    static final String[] WORDS = {
        "zero", "one", "two", "three", "four",
        "five", "six", "seven", "eight", "nine"
    };

    public int solution(String s) {
        for (int digit = 0; digit < 10; digit++) {
            // --8<-- [start:replace]
            String word = WORDS[digit];
            s = s.replace(word, String.valueOf(digit));
            // --8<-- [end:replace]
        }
        return Integer.parseInt(s);
    }
}
