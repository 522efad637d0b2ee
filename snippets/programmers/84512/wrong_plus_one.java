// 빈 문자열이 0번 칸에 있는데도 인덱스에 1을 더한다.
import java.util.*;

class Solution {
    List<String> words;

    void collect(String prefix) {
        words.add(prefix);
        if (prefix.length() == 5) return;
        for (char vowel : "AEIOU".toCharArray()) {
            collect(prefix + vowel);
        }
    }

    public int solution(String word) {
        words = new ArrayList<>();
        collect("");
        return words.indexOf(word) + 1;
    }
}
