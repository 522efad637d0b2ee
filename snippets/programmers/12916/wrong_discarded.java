// 소문자로 바꾼 문자열을 버린다.
class Solution {
    boolean solution(String s) {
        s.toLowerCase();
        int pCount = 0;
        int yCount = 0;
        for (int i = 0; i < s.length(); i++) {
            char letter = s.charAt(i);
            if (letter == 'p') {
                pCount++;
            } else if (letter == 'y') {
                yCount++;
            }
        }
        return pCount == yCount;
    }
}
