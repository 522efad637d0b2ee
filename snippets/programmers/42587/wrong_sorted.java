// 우선순위가 높은 순으로 정렬한 자리를 답한다.
import java.util.*;

class Solution {
    public int solution(int[] priorities, int location) {
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < priorities.length; i++) order.add(i);
        order.sort((a, b) -> Integer.compare(priorities[b], priorities[a]));
        return order.indexOf(location) + 1;
    }
}
