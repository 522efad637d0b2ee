// 양 끝에 이미 다리가 있으면 이어진 것으로 친다.
import java.util.*;

class Solution {
    public int solution(int n, int[][] costs) {
        Arrays.sort(costs, (x, y) -> Integer.compare(x[2], y[2]));
        boolean[] visited = new boolean[n];
        int total = 0;
        for (int[] bridge : costs) {
            int a = bridge[0], b = bridge[1], cost = bridge[2];
            if (!visited[a] || !visited[b]) {
                visited[a] = visited[b] = true;
                total += cost;
            }
        }
        return total;
    }
}
