// 호텔 대실: 분마다 쓰는 방의 수를 차분 배열로 구한다.
class Solution {
    static final int CLEANING = 10;
    // 23:59에 끝난 방의 청소는 자정을 넘긴다.
    static final int MINUTES = 24 * 60 + CLEANING;

    int toMinutes(String time) {
        String[] parts = time.split(":");
        return Integer.parseInt(parts[0]) * 60 + Integer.parseInt(parts[1]);
    }

    public int solution(String[][] book_time) {
        int[] rooms = new int[MINUTES];
        for (String[] booking : book_time) {
            // --8<-- [start:mark]
            int start = toMinutes(booking[0]);
            int free = toMinutes(booking[1]) + CLEANING;
            rooms[start]++;
            rooms[free]--;
            // --8<-- [end:mark]
        }
        // --8<-- [start:accumulate]
        for (int t = 1; t < MINUTES; t++) {
            rooms[t] += rooms[t - 1];
        }
        // --8<-- [end:accumulate]
        int answer = 0;
        for (int count : rooms) answer = Math.max(answer, count);
        return answer;
    }
}
