class Solution {
    public String solution(String new_id) {
        String answer = new_id.toLowerCase();
        answer = answer.replaceAll("[^a-z0-9_.-]", "");
        answer = answer.replaceAll("\\.+", ".");
        answer = answer.replaceAll("^\\.|\\.$", "");
        if (answer.isEmpty()) {
            answer = "a";
        }
        if (answer.length() > 15) {
            answer = answer.substring(0, 15).replaceAll("\\.$", "");
        }
        while (answer.length() < 3) {
            answer += answer.charAt(answer.length() - 1);
        }
        return answer;
    }
}
