// 한 번 나온 수는 떨어져 있어도 버린다.
import java.util.*;

class Solution {
    public int[] solution(int[] arr) {
        List<Integer> kept = new ArrayList<>();
        for (int x : arr) {
            if (!kept.contains(x)) {
                kept.add(x);
            }
        }
        int[] answer = new int[kept.size()];
        for (int i = 0; i < answer.length; i++) {
            answer[i] = kept.get(i);
        }
        return answer;
    }
}
