// 우선순위가 같으면 지정한 프로세스로 여긴다.
import java.util.*;

class Solution {
    public int solution(int[] priorities, int location) {
        Queue<Integer> queue = new ArrayDeque<>();
        for (int i = 0; i < priorities.length; i++) queue.add(i);
        int turn = 0;
        while (true) {
            int front = queue.poll();
            boolean hasHigher = false;
            for (int other : queue) {
                if (priorities[other] > priorities[front]) hasHigher = true;
            }
            if (hasHigher) {
                queue.add(front);
            } else {
                turn++;
                if (priorities[front] == priorities[location]) return turn;
            }
        }
    }
}
