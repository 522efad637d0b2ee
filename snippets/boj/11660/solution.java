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

        // 0행과 0열은 빈 직사각형의 합이다.
        int[][] p = new int[n + 1][n + 1];
        for (int x = 1; x <= n; x++) {
            st = new StringTokenizer(br.readLine());
            for (int y = 1; y <= n; y++) {
                int value = Integer.parseInt(st.nextToken());
                // --8<-- [start:fill]
                int both = p[x - 1][y] + p[x][y - 1];
                // 왼쪽 위는 양쪽에 다 들어 있다.
                int overlap = p[x - 1][y - 1];
                p[x][y] = both - overlap + value;
                // --8<-- [end:fill]
            }
        }

        StringBuilder sb = new StringBuilder();
        for (int q = 0; q < m; q++) {
            st = new StringTokenizer(br.readLine());
            int x1 = Integer.parseInt(st.nextToken());
            int y1 = Integer.parseInt(st.nextToken());
            int x2 = Integer.parseInt(st.nextToken());
            int y2 = Integer.parseInt(st.nextToken());
            // --8<-- [start:whole]
            int total = p[x2][y2];
            // --8<-- [end:whole]
            // --8<-- [start:above]
            total -= p[x1 - 1][y2];
            // --8<-- [end:above]
            // --8<-- [start:left]
            total -= p[x2][y1 - 1];
            // --8<-- [end:left]
            // --8<-- [start:corner]
            // 왼쪽 위 모퉁이는 두 번 빠졌다.
            total += p[x1 - 1][y1 - 1];
            // --8<-- [end:corner]
            sb.append(total).append('\n');
        }
        System.out.print(sb);
    }
}
