// 보통의 BFS처럼 처음 닿은 시간을 답으로 삼는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    static final int INF = 100_000_000;

    static int leastTime(int n, int k) {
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
            if (x == k) {
                break;
            }
            int[][] moves = {{x - 1, 1}, {x + 1, 1}, {2 * x, 0}};
            for (int[] move : moves) {
                int nx = move[0], cost = move[1];
                if (0 <= nx && nx <= limit && dist[nx] == INF) {
                    dist[nx] = d + cost;
                    queue.addLast(new int[] {d + cost, nx});
                }
            }
        }
        return dist[k];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        System.out.println(leastTime(n, k));
    }
}
