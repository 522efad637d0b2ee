// 스택에 남은 시각의 답을 구하지 않는다.
import java.util.*;

class Solution {
    public int[] solution(int[] prices) {
        int n = prices.length;
        int[] answer = new int[n];
        Deque<Integer> stack = new ArrayDeque<>();
        for (int now = 0; now < n; now++) {
            while (!stack.isEmpty() && prices[stack.peek()] > prices[now]) {
                int start = stack.pop();
                answer[start] = now - start;
            }
            stack.push(now);
        }
        return answer;
    }
}
