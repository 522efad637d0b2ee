// 루트가 아니라 섬을 붙인다.
import java.util.*;

class Solution {
    int find(int[] parent, int x) {
        while (parent[x] != x) x = parent[x];
        return x;
    }

    public int solution(int n, int[][] costs) {
        Arrays.sort(costs, (x, y) -> Integer.compare(x[2], y[2]));
        int[] parent = new int[n];
        for (int x = 0; x < n; x++) parent[x] = x;
        int total = 0;
        for (int[] bridge : costs) {
            int a = bridge[0], b = bridge[1], cost = bridge[2];
            int rootA = find(parent, a);
            int rootB = find(parent, b);
            if (rootA != rootB) {
                parent[b] = rootA;
                total += cost;
            }
        }
        return total;
    }
}
