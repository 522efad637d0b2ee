class Solution {
    public String solution(String number, int k) {
        int length = number.length() - k; // k를 줄이기 전에 구해 둔다.
        StringBuilder stack = new StringBuilder();
        for (char digit : number.toCharArray()) {
            while (k > 0 && stack.length() > 0
                    && stack.charAt(stack.length() - 1) < digit) {
                // --8<-- [start:erase]
                stack.deleteCharAt(stack.length() - 1);
                k--;
                // --8<-- [end:erase]
            }
            // --8<-- [start:keep]
            stack.append(digit);
            // --8<-- [end:keep]
        }
        // --8<-- [start:cut]
        String answer = stack.substring(0, length);
        // --8<-- [end:cut]
        return answer;
    }
}
