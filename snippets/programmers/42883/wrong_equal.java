// 같은 숫자도 지운다.
class Solution {
    public String solution(String number, int k) {
        int length = number.length() - k; // k를 줄이기 전에 구해 둔다.
        StringBuilder stack = new StringBuilder();
        for (char digit : number.toCharArray()) {
            while (k > 0 && stack.length() > 0
                    && stack.charAt(stack.length() - 1) <= digit) {
                stack.deleteCharAt(stack.length() - 1);
                k--;
            }
            stack.append(digit);
        }
        String answer = stack.substring(0, length);
        return answer;
    }
}
