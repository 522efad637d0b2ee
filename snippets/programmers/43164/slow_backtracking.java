// 사전순으로 표를 써 보고, 막히면 되돌린다.
import java.util.*;

class Solution {
    boolean[] used;
    List<String> path = new ArrayList<>();

    boolean extend(String[][] tickets, String here) {
        if (path.size() == tickets.length + 1) return true;
        for (int i = 0; i < tickets.length; i++) {
            // 문자열은 ==가 아니라 equals로 비교한다.
            if (used[i] || !tickets[i][0].equals(here)) continue;
            used[i] = true;
            path.add(tickets[i][1]);
            // 찾았으면 되돌리지 않고 끝낸다.
            if (extend(tickets, tickets[i][1])) return true;
            path.remove(path.size() - 1);
            used[i] = false;
        }
        return false;
    }

    public String[] solution(String[][] tickets) {
        Arrays.sort(tickets, (a, b) -> a[1].compareTo(b[1]));
        used = new boolean[tickets.length];
        path.add("ICN");
        extend(tickets, "ICN");
        return path.toArray(new String[0]);
    }
}
