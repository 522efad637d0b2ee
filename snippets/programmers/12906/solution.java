import java.util.*;

class Solution {
    public int[] solution(int[] arr) {
        List<Integer> kept = new ArrayList<>();
        for (int x : arr) {
            // --8<-- [start:compare]
            // 첫 수는 비교할 상대가 없다.
            if (kept.isEmpty() || kept.get(kept.size() - 1) != x) {
                kept.add(x);
            }
            // --8<-- [end:compare]
        }
        int[] answer = new int[kept.size()];
        for (int i = 0; i < answer.length; i++) {
            answer[i] = kept.get(i);
        }
        return answer;
    }
}
