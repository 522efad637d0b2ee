// 다섯 글자 단어를 저장하기 전에 돌아간다.
import java.util.*;

class Solution {
    List<String> words;

    void collect(String prefix) {
        if (prefix.length() == 5) return;
        words.add(prefix);
        for (char vowel : "AEIOU".toCharArray()) {
            collect(prefix + vowel);
        }
    }

    public int solution(String word) {
        words = new ArrayList<>();
        collect("");
        return words.indexOf(word);
    }
}
