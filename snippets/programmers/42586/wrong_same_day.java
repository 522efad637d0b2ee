// 배포하는 날에 끝난 기능을 다음으로 미룬다.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

class Solution {
    public int[] solution(int[] progresses, int[] speeds) {
        Queue<Integer> queue = new ArrayDeque<>();
        for (int i = 0; i < progresses.length; i++) {
            int left = 100 - progresses[i];
            queue.offer((left + speeds[i] - 1) / speeds[i]);
        }
        List<Integer> counts = new ArrayList<>();
        while (!queue.isEmpty()) {
            int day = queue.poll();
            int count = 1;
            while (!queue.isEmpty() && queue.peek() < day) {
                queue.poll();
                count++;
            }
            counts.add(count);
        }
        int[] answer = new int[counts.size()];
        for (int i = 0; i < answer.length; i++) {
            answer[i] = counts.get(i);
        }
        return answer;
    }
}
