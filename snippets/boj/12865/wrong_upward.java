// 작은 한도부터 고쳐서 같은 물건을 또 담는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int bestValue(int[][] items, int limit) {
        int[] best = new int[limit + 1];
        for (int[] item : items) {
            int weight = item[0], value = item[1];
            for (int c = weight; c <= limit; c++) {
                int taken = best[c - weight] + value;
                best[c] = Math.max(best[c], taken);
            }
        }
        return best[limit];
    }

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
