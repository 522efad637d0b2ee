import java.util.HashMap;
import java.util.Map;

class Solution {
    public int solution(String[] friends, String[] gifts) {
        int n = friends.length;
        Map<String, Integer> number = new HashMap<>();
        for (int i = 0; i < n; i++) number.put(friends[i], i);
        int[][] given = new int[n][n];
        int[] score = new int[n];
        // --8<-- [start:table]
        for (String line : gifts) {
            String[] names = line.split(" ");
            int a = number.get(names[0]), b = number.get(names[1]);
            given[a][b]++;
            score[a]++;
            score[b]--;
        }
        // --8<-- [end:table]
        int best = 0;
        for (int a = 0; a < n; a++) {
            int count = 0;
            for (int b = 0; b < n; b++) {
                // --8<-- [start:compare]
                int gap = given[a][b] - given[b][a];
                if (gap > 0 || (gap == 0 && score[a] > score[b])) count++;
                // --8<-- [end:compare]
            }
            best = Math.max(best, count);
        }
        return best;
    }
}
