// 배열을 하루의 길이만큼만 만든다.
class Solution {
    static final int CLEANING = 10;
    static final int MINUTES = 24 * 60;

    int toMinutes(String time) {
        String[] parts = time.split(":");
        return Integer.parseInt(parts[0]) * 60 + Integer.parseInt(parts[1]);
    }

    public int solution(String[][] book_time) {
        int[] rooms = new int[MINUTES];
        for (String[] booking : book_time) {
            int start = toMinutes(booking[0]);
            int free = toMinutes(booking[1]) + CLEANING;
            rooms[start]++;
            rooms[free]--;
        }
        for (int t = 1; t < MINUTES; t++) {
            rooms[t] += rooms[t - 1];
        }
        int answer = 0;
        for (int count : rooms) answer = Math.max(answer, count);
        return answer;
    }
}
