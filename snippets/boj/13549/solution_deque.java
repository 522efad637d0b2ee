// 숨바꼭질 3: 힙 대신 덱을 쓰는 0-1 BFS.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    static final int INF = 100_000_000;

    // --8<-- [start:search]
    static int leastTime(int n, int k) {
        // K를 한 칸 지나쳤다가 돌아올 수 있다.
        int limit = Math.max(n, k + 1);
        int[] dist = new int[limit + 1];
        Arrays.fill(dist, INF);
        dist[n] = 0;
        Deque<int[]> queue = new ArrayDeque<>();
        queue.addLast(new int[] {0, n});
        while (!queue.isEmpty()) {
            int[] top = queue.pollFirst();
            int d = top[0], x = top[1];
            if (d > dist[x]) {
                continue;
            }
            // 꺼낼 때 확정되므로 여기서 멈춰도 된다.
            if (x == k) {
                break;
            }
            int[][] moves = {{x - 1, 1}, {x + 1, 1}, {2 * x, 0}};
            for (int[] move : moves) {
                int nx = move[0], cost = move[1];
                if (0 <= nx && nx <= limit && d + cost < dist[nx]) {
                    dist[nx] = d + cost;
                    // 시간이 그대로면 맨 앞, 늘면 맨 뒤다.
                    if (cost == 0) {
                        queue.addFirst(new int[] {d, nx});
                    } else {
                        queue.addLast(new int[] {d + 1, nx});
                    }
                }
            }
        }
        return dist[k];
    }
    // --8<-- [end:search]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        System.out.println(leastTime(n, k));
    }
}
