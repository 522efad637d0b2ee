// --8<-- [start:skip]
class Solution {
    public int solution(String word) {
        // 앞의 1, 2, 3, 4, 5글자가 정해진 묶음의 크기
        int[] sizes = {781, 156, 31, 6, 1};
        int order = 0;
        for (int i = 0; i < word.length(); i++) {
            order += "AEIOU".indexOf(word.charAt(i)) * sizes[i] + 1;
        }
        return order;
    }
}
// --8<-- [end:skip]
