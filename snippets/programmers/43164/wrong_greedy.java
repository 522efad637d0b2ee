// 가장 앞선 공항으로만 가다가 막히면 끝낸다.
import java.util.*;

class Solution {
    public String[] solution(String[][] tickets) {
        Arrays.sort(tickets, (a, b) -> a[1].compareTo(b[1]));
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
                while (!stack.isEmpty()) route.add(stack.pop());
            }
        }
        Collections.reverse(route);
        return route.toArray(new String[0]);
    }
}
