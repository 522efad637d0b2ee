// K보다 큰 수로는 가지 않는다.
import java.util.*;

public class Main {
    static final int LIMIT = 100_000;

    static int fewestMoves(int n, int k) {
        int[] dist = new int[LIMIT + 1];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        dist[n] = 0;
        queue.add(n);
        while (dist[k] == -1) {
            int x = queue.poll();
            for (int y : new int[] {x - 1, x + 1, 2 * x}) {
                if (0 <= y && y <= Math.max(n, k) && dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    queue.add(y);
                }
            }
        }
        return dist[k];
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        System.out.println(fewestMoves(n, k));
    }
}
