// 체육복: 번호순으로 보면서 앞 번호에게 먼저 빌린다.
import java.util.*;

class Solution {
    public int solution(int n, int[] lost, int[] reserve) {
        // 0번과 n + 1번은 범위 검사를 없애려고 둔 칸이다.
        // --8<-- [start:count]
        int[] clothes = new int[n + 2];
        Arrays.fill(clothes, 1);
        for (int i : lost) clothes[i]--;
        for (int i : reserve) clothes[i]++;
        // --8<-- [end:count]

        int answer = n;
        for (int i = 1; i <= n; i++) {
            if (clothes[i] > 0) continue;
            // 앞 번호의 여벌은 지금 쓰지 않으면 남는다.
            // --8<-- [start:borrow]
            if (clothes[i - 1] == 2) {
                clothes[i - 1] = clothes[i] = 1;
            } else if (clothes[i + 1] == 2) {
                clothes[i + 1] = clothes[i] = 1;
            } else {
                answer--;
            }
            // --8<-- [end:borrow]
        }
        return answer;
    }
}
