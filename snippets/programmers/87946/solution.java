import java.util.ArrayList;
import java.util.List;

class Solution {
    // 0부터 n - 1까지를 늘어놓는 모든 순서.
    List<List<Integer>> permutations(int n) {
        List<List<Integer>> orders = new ArrayList<>();
        orders.add(new ArrayList<>());
        for (int x = 0; x < n; x++) {
            List<List<Integer>> longer = new ArrayList<>();
            for (List<Integer> order : orders) {
                // 맨 앞부터 맨 뒤까지 모든 자리에 x를 끼워 본다.
                for (int at = 0; at <= order.size(); at++) {
                    List<Integer> copy = new ArrayList<>(order);
                    copy.add(at, x);
                    longer.add(copy);
                }
            }
            orders = longer;
        }
        return orders;
    }

    public int solution(int k, int[][] dungeons) {
        int best = 0;
        for (List<Integer> order : permutations(dungeons.length)) {
            // 순서마다 처음 피로도에서 다시 시작한다.
            int stamina = k;
            int count = 0;
            for (int i : order) {
                int need = dungeons[i][0];
                int cost = dungeons[i][1];
                if (stamina < need) {
                    break;
                }
                stamina -= cost;
                count++;
            }
            best = Math.max(best, count);
        }
        return best;
    }
}
