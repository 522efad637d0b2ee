import java.util.*;

class Solution {
    public String[] solution(String[][] tickets) {
        // 공항마다 남은 표의 도착지를 사전순으로 둔다.
        Arrays.sort(tickets, (a, b) -> a[1].compareTo(b[1]));
        Map<String, Queue<String>> flights = new HashMap<>();
        for (String[] ticket : tickets) {
            // 떠나는 표가 없는 공항에도 빈 큐를 둔다.
            flights.putIfAbsent(ticket[0], new ArrayDeque<>());
            flights.putIfAbsent(ticket[1], new ArrayDeque<>());
            flights.get(ticket[0]).add(ticket[1]);
        }

        // --8<-- [start:travel]
        Deque<String> stack = new ArrayDeque<>();
        stack.push("ICN");
        List<String> route = new ArrayList<>();
        while (!stack.isEmpty()) {
            String here = stack.peek();
            if (!flights.get(here).isEmpty()) {
                // --8<-- [start:fly]
                stack.push(flights.get(here).poll());
                // --8<-- [end:fly]
            } else {
                // --8<-- [start:settle]
                route.add(stack.pop());
                // --8<-- [end:settle]
            }
        }
        // --8<-- [start:flip]
        // 경로를 끝에서부터 정했다.
        Collections.reverse(route);
        // --8<-- [end:flip]
        // --8<-- [end:travel]
        return route.toArray(new String[0]);
    }
}
