// 높이가 도중에 음수가 되는지는 보지 않는다.
class Solution {
    boolean solution(String s) {
        int depth = 0;
        for (char c : s.toCharArray()) {
            if (c == '(') {
                depth++;
            } else {
                depth--;
            }
        }
        return depth == 0;
    }
}
