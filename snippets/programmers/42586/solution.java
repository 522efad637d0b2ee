import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

class Solution {
    public int[] solution(int[] progresses, int[] speeds) {
        // --8<-- [start:days]
        Queue<Integer> queue = new ArrayDeque<>();
        for (int i = 0; i < progresses.length; i++) {
            int left = 100 - progresses[i];
            // 조금이라도 남으면 하루가 더 들므로 올림한다.
            queue.offer((left + speeds[i] - 1) / speeds[i]);
        }
        // --8<-- [end:days]
        List<Integer> counts = new ArrayList<>();
        while (!queue.isEmpty()) {
            // --8<-- [start:lead]
            // 배포하는 날은 맨 앞 기능이 정한다.
            int day = queue.poll();
            int count = 1;
            // --8<-- [end:lead]
            // --8<-- [start:release]
            while (!queue.isEmpty() && queue.peek() <= day) {
                queue.poll();
                count++;
            }
            counts.add(count);
            // --8<-- [end:release]
        }
        int[] answer = new int[counts.size()];
        for (int i = 0; i < answer.length; i++) {
            answer[i] = counts.get(i);
        }
        return answer;
    }
}
