// x를 열, y를 행으로 읽는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());

        int[][] p = new int[n + 1][n + 1];
        for (int x = 1; x <= n; x++) {
            st = new StringTokenizer(br.readLine());
            for (int y = 1; y <= n; y++) {
                int value = Integer.parseInt(st.nextToken());
                int both = p[x - 1][y] + p[x][y - 1];
                int overlap = p[x - 1][y - 1];
                p[x][y] = both - overlap + value;
            }
        }

        StringBuilder sb = new StringBuilder();
        for (int q = 0; q < m; q++) {
            st = new StringTokenizer(br.readLine());
            int y1 = Integer.parseInt(st.nextToken());
            int x1 = Integer.parseInt(st.nextToken());
            int y2 = Integer.parseInt(st.nextToken());
            int x2 = Integer.parseInt(st.nextToken());
            int total = p[x2][y2];
            total -= p[x1 - 1][y2];
            total -= p[x2][y1 - 1];
            total += p[x1 - 1][y1 - 1];
            sb.append(total).append('\n');
        }
        System.out.print(sb);
    }
}
