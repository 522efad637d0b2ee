// 표를 주어진 순서대로 쓴다.
import java.util.*;

class Solution {
    public String[] solution(String[][] tickets) {
        Map<String, Queue<String>> flights = new HashMap<>();
        for (String[] ticket : tickets) {
            flights.putIfAbsent(ticket[0], new ArrayDeque<>());
            flights.putIfAbsent(ticket[1], new ArrayDeque<>());
            flights.get(ticket[0]).add(ticket[1]);
        }

        Deque<String> stack = new ArrayDeque<>();
        stack.push("ICN");
        List<String> route = new ArrayList<>();
        while (!stack.isEmpty()) {
            String here = stack.peek();
            if (!flights.get(here).isEmpty()) {
                stack.push(flights.get(here).poll());
            } else {
                route.add(stack.pop());
            }
        }
        Collections.reverse(route);
        return route.toArray(new String[0]);
    }
}
