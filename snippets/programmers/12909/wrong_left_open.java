// 끝까지 읽기만 하면 올바르다고 답한다.
class Solution {
    boolean solution(String s) {
        int depth = 0;
        for (char c : s.toCharArray()) {
            if (c == '(') {
                depth++;
            } else {
                depth--;
            }
            if (depth < 0) {
                return false;
            }
        }
        return true;
    }
}
