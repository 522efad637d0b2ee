// 새 가격 하나에 한 번만 꺼낸다.
import java.util.*;

class Solution {
    public int[] solution(int[] prices) {
        int n = prices.length;
        int[] answer = new int[n];
        Deque<Integer> stack = new ArrayDeque<>();
        for (int now = 0; now < n; now++) {
            if (!stack.isEmpty() && prices[stack.peek()] > prices[now]) {
                int start = stack.pop();
                answer[start] = now - start;
            }
            stack.push(now);
        }
        for (int start : stack) {
            answer[start] = n - 1 - start;
        }
        return answer;
    }
}
