import java.util.*;

class Solution {
    public int[] solution(int[] prices) {
        int n = prices.length;
        int[] answer = new int[n];
        // 가격은 바닥에서 위로 갈수록 크거나 같다.
        Deque<Integer> stack = new ArrayDeque<>();
        for (int now = 0; now < n; now++) {
            while (!stack.isEmpty() && prices[stack.peek()] > prices[now]) {
                // --8<-- [start:fall]
                int start = stack.pop();
                answer[start] = now - start;
                // --8<-- [end:fall]
            }
            // --8<-- [start:wait]
            stack.push(now);
            // --8<-- [end:wait]
        }
        // --8<-- [start:rest]
        // 남은 시각은 마지막인 n - 1초까지 버텼다.
        for (int start : stack) {
            answer[start] = n - 1 - start;
        }
        // --8<-- [end:rest]
        return answer;
    }
}
