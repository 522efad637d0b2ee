// 직전 수를 0에서 시작한다.
import java.util.*;

class Solution {
    public int[] solution(int[] arr) {
        List<Integer> kept = new ArrayList<>();
        int previous = 0;
        for (int x : arr) {
            if (previous != x) {
                kept.add(x);
            }
            previous = x;
        }
        int[] answer = new int[kept.size()];
        for (int i = 0; i < answer.length; i++) {
            answer[i] = kept.get(i);
        }
        return answer;
    }
}
