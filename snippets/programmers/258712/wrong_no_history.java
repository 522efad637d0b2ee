// 기록이 없는 두 사람만 선물 지수로 비교한다.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public int solution(String[] friends, String[] gifts) {
        int n = friends.length;
        Map<String, Integer> number = new HashMap<>();
        for (int i = 0; i < n; i++) number.put(friends[i], i);
        int[][] given = new int[n][n];
        int[] score = new int[n];
        for (String line : gifts) {
            String[] names = line.split(" ");
            int a = number.get(names[0]), b = number.get(names[1]);
            given[a][b]++;
            score[a]++;
            score[b]--;
        }
        int best = 0;
        for (int a = 0; a < n; a++) {
            int count = 0;
            for (int b = 0; b < n; b++) {
                int gap = given[a][b] - given[b][a];
                boolean none = given[a][b] == 0 && given[b][a] == 0;
                if (gap > 0 || (none && score[a] > score[b])) count++;
            }
            best = Math.max(best, count);
        }
        return best;
    }
}
