// 순회가 끝난 뒤에 남은 횟수를 쓰지 않는다.
class Solution {
    public String solution(String number, int k) {
        StringBuilder stack = new StringBuilder();
        for (char digit : number.toCharArray()) {
            while (k > 0 && stack.length() > 0
                    && stack.charAt(stack.length() - 1) < digit) {
                stack.deleteCharAt(stack.length() - 1);
                k--;
            }
            stack.append(digit);
        }
        String answer = stack.toString();
        return answer;
    }
}
