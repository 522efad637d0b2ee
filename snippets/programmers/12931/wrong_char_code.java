// 숫자가 아니라 글자의 번호를 더한다.
class Solution {
    public int solution(int n) {
        int total = 0;
        for (char digit : String.valueOf(n).toCharArray()) {
            total += digit;
        }
        return total;
    }
}
