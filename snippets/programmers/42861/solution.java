// 섬 연결하기: 싼 다리부터 보며, 다른 집합을 잇는 것만 놓는다.
import java.util.*;

class Solution {
    int find(int[] parent, int x) {
        // 섬이 100개뿐이어서 경로 압축은 하지 않는다.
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
            // --8<-- [start:consider]
            int rootA = find(parent, a);
            int rootB = find(parent, b);
            if (rootA != rootB) {
                parent[rootB] = rootA;
                total += cost;
            }
            // --8<-- [end:consider]
        }
        return total;
    }
}
