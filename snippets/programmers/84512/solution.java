import java.util.*;

class Solution {
    List<String> words;

    void collect(String prefix) {
        // 단어는 자신으로 시작하는 더 긴 단어보다 앞이다.
        words.add(prefix);
        if (prefix.length() == 5) return;
        for (char vowel : "AEIOU".toCharArray()) {
            collect(prefix + vowel);
        }
    }

    public int solution(String word) {
        words = new ArrayList<>();
        // 빈 문자열이 0번 칸에 들어가므로 A가 1번이다.
        collect("");
        return words.indexOf(word);
    }
}
