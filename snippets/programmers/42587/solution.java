import java.util.*;

class Solution {
    public int solution(int[] priorities, int location) {
        // --8<-- [start:line]
        // 우선순위는 겹칠 수 있으므로 번호를 넣는다.
        Queue<Integer> queue = new ArrayDeque<>();
        for (int i = 0; i < priorities.length; i++) queue.add(i);
        int turn = 0;
        // --8<-- [end:line]
        while (true) {
            int front = queue.poll();
            boolean hasHigher = false;
            for (int other : queue) {
                if (priorities[other] > priorities[front]) hasHigher = true;
            }
            if (hasHigher) {
                // --8<-- [start:defer]
                queue.add(front);
                // --8<-- [end:defer]
            } else {
                // --8<-- [start:run]
                turn++;
                if (front == location) return turn;
                // --8<-- [end:run]
            }
        }
    }
}
