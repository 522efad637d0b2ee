// 자른 뒤 끝에 온 마침표를 지우지 않는다.
class Solution {
    public String solution(String new_id) {
        new_id = new_id.toLowerCase();
        String answer = "";
        for (char letter : new_id.toCharArray()) {
            if (Character.isLetterOrDigit(letter)
                    || letter == '-' || letter == '_' || letter == '.') {
                answer += letter;
            }
        }
        while (answer.contains("..")) {
            answer = answer.replace("..", ".");
        }
        if (answer.startsWith(".")) {
            answer = answer.substring(1);
        }
        answer = dropLastDot(answer);
        if (answer.isEmpty()) {
            answer = "a";
        }
        if (answer.length() > 15) {
            answer = answer.substring(0, 15);
        }
        while (answer.length() < 3) {
            answer += answer.charAt(answer.length() - 1);
        }
        return answer;
    }

    static String dropLastDot(String s) {
        if (s.endsWith(".")) {
            return s.substring(0, s.length() - 1);
        }
        return s;
    }
}
