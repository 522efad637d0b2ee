// 묶음에서 다섯 글자 단어만 센다.
class Solution {
    public int solution(String word) {
        int[] sizes = {625, 125, 25, 5, 1};
        int order = 0;
        for (int i = 0; i < word.length(); i++) {
            order += "AEIOU".indexOf(word.charAt(i)) * sizes[i] + 1;
        }
        return order;
    }
}
