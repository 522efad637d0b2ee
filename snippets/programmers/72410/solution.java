class Solution {
    public String solution(String new_id) {
        // --8<-- [start:lower]
        // 1단계
        new_id = new_id.toLowerCase();
        // --8<-- [end:lower]
        // --8<-- [start:keep]
        // 2단계
        String answer = "";
        for (char letter : new_id.toCharArray()) {
            if (Character.isLetterOrDigit(letter)
                    || letter == '-' || letter == '_' || letter == '.') {
                answer += letter;
            }
        }
        // --8<-- [end:keep]
        // --8<-- [start:merge]
        // 3단계
        while (answer.contains("..")) {
            answer = answer.replace("..", ".");
        }
        // --8<-- [end:merge]
        // --8<-- [start:trim]
        // 4단계
        if (answer.startsWith(".")) {
            answer = answer.substring(1);
        }
        answer = dropLastDot(answer);
        // --8<-- [end:trim]
        // --8<-- [start:fill]
        // 5단계
        if (answer.isEmpty()) {
            answer = "a";
        }
        // --8<-- [end:fill]
        // --8<-- [start:cut]
        // 6단계
        if (answer.length() > 15) {
            answer = dropLastDot(answer.substring(0, 15));
        }
        // --8<-- [end:cut]
        // --8<-- [start:pad]
        // 7단계
        while (answer.length() < 3) {
            answer += answer.charAt(answer.length() - 1);
        }
        // --8<-- [end:pad]
        return answer;
    }

    static String dropLastDot(String s) {
        if (s.endsWith(".")) {
            return s.substring(0, s.length() - 1);
        }
        return s;
    }
}
