// lost에 적힌 순서대로 빌린다.
import java.util.*;

class Solution {
    public int solution(int n, int[] lost, int[] reserve) {
        int[] clothes = new int[n + 2];
        Arrays.fill(clothes, 1);
        for (int i : lost) clothes[i]--;
        for (int i : reserve) clothes[i]++;

        int answer = n;
        for (int i : lost) {
            if (clothes[i] > 0) continue;
            if (clothes[i - 1] == 2) {
                clothes[i - 1] = clothes[i] = 1;
            } else if (clothes[i + 1] == 2) {
                clothes[i + 1] = clothes[i] = 1;
            } else {
                answer--;
            }
        }
        return answer;
    }
}
