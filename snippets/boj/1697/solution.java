// 숨바꼭질: 수를 정점, 연산을 간선으로 보고 BFS를 한다.
import java.util.*;

public class Main {
    // --8<-- [start:prepare]
    static final int LIMIT = 100_000;

    static int fewestMoves(int n, int k) {
        // 0도 올바른 거리라서 미방문은 -1이다.
        int[] dist = new int[LIMIT + 1];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        // --8<-- [start:begin]
        dist[n] = 0;
        queue.add(n);
        // --8<-- [end:begin]
    // --8<-- [end:prepare]
        // --8<-- [start:search]
        while (dist[k] == -1) {
            // --8<-- [start:visit]
            int x = queue.poll();
            for (int y : new int[] {x - 1, x + 1, 2 * x}) {
                // 범위를 먼저 보아야 dist[y]가 안전하다.
                if (0 <= y && y <= LIMIT && dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    queue.add(y);
                }
            }
            // --8<-- [end:visit]
        }
        return dist[k];
        // --8<-- [end:search]
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        System.out.println(fewestMoves(n, k));
    }
}
