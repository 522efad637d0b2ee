// 스택에서 꺼낸 순서대로 답에 옮긴다.
import java.util.*;

class Solution {
    public int[] solution(int[] arr) {
        Deque<Integer> kept = new ArrayDeque<>();
        for (int x : arr) {
            if (kept.isEmpty() || kept.peek() != x) {
                kept.push(x);
            }
        }
        int[] answer = new int[kept.size()];
        for (int i = 0; i < answer.length; i++) {
            answer[i] = kept.pop();
        }
        return answer;
    }
}
