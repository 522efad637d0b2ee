import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:best_value]
    static int bestValue(int[][] items, int limit) {
        // 빈 배낭은 어느 한도에서도 가능하다.
        int[] best = new int[limit + 1];
        for (int[] item : items) {
            int weight = item[0], value = item[1];
            // 읽을 칸이 아직 윗줄의 값이도록
            // 큰 한도부터 고친다.
            for (int c = limit; c >= weight; c--) {
                // --8<-- [start:cell]
                int taken = best[c - weight] + value;
                best[c] = Math.max(best[c], taken);
                // --8<-- [end:cell]
            }
        }
        return best[limit];
    }
    // --8<-- [end:best_value]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int limit = Integer.parseInt(st.nextToken());
        int[][] items = new int[n][2]; // {무게, 가치}
        for (int[] item : items) {
            st = new StringTokenizer(br.readLine());
            item[0] = Integer.parseInt(st.nextToken());
            item[1] = Integer.parseInt(st.nextToken());
        }
        System.out.println(bestValue(items, limit));
    }
}
