// 숨바꼭질 3: 위치를 정점으로 보고 다익스트라로 푼다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
    static final int INF = 100_000_000;

    static int leastTime(int n, int k) {
        // K를 한 칸 지나쳤다가 돌아올 수 있다.
        int limit = Math.max(n, k + 1);
        int[] dist = new int[limit + 1];
        Arrays.fill(dist, INF);
        dist[n] = 0;
        // {시간, 위치}를 넣고 시간이 작은 것부터 꺼낸다.
        PriorityQueue<int[]> heap =
            new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
        heap.add(new int[] {0, n});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            int d = top[0], x = top[1];
            if (d > dist[x]) {
                continue;
            }
            // --8<-- [start:arrive]
            // 꺼낼 때 확정되므로 여기서 멈춰도 된다.
            if (x == k) {
                break;
            }
            // --8<-- [end:arrive]
            // --8<-- [start:relax]
            int[][] moves = {{x - 1, 1}, {x + 1, 1}, {2 * x, 0}};
            for (int[] move : moves) {
                int nx = move[0], cost = move[1];
                if (0 <= nx && nx <= limit && d + cost < dist[nx]) {
                    dist[nx] = d + cost;
                    heap.add(new int[] {d + cost, nx});
                }
            }
            // --8<-- [end:relax]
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
