// 첫 집의 색만 다 해 보고, 그 뒤로는 당장 싼 색을 고른다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int[][] cost = new int[n][3];
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int c = 0; c < 3; c++) {
                cost[i][c] = Integer.parseInt(st.nextToken());
            }
        }

        int best = Integer.MAX_VALUE;
        for (int first = 0; first < 3; first++) {
            int last = first, total = cost[0][first];
            for (int i = 1; i < n; i++) {
                int pick = -1;
                for (int c = 0; c < 3; c++) {
                    if (c == last) continue;
                    if (pick == -1 || cost[i][c] < cost[i][pick]) pick = c;
                }
                total += cost[i][pick];
                last = pick;
            }
            best = Math.min(best, total);
        }
        System.out.println(best);
    }
}
