// 플로이드: 거쳐도 되는 도시를 하나씩 늘린다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    // 9,900,000보다 크고, 둘을 더해도 int에 들어간다.
    static final int INF = 100_000_000;

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int m = Integer.parseInt(br.readLine());
        // --8<-- [start:read_costs]
        int[][] dist = new int[n + 1][n + 1];
        for (int i = 1; i <= n; i++) {
            Arrays.fill(dist[i], INF);
            dist[i][i] = 0;
        }
        for (int i = 0; i < m; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            int c = Integer.parseInt(st.nextToken());
            // --8<-- [start:direct]
            // 같은 구간의 노선이 여럿일 수 있다.
            dist[a][b] = Math.min(dist[a][b], c);
            // --8<-- [end:direct]
        }
        // --8<-- [end:read_costs]

        // --8<-- [start:floyd]
        // k - 1단계의 표가 다 있어야 k단계를 구하므로 k가 맨 바깥이다.
        for (int k = 1; k <= n; k++) {
            // --8<-- [start:stage]
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= n; j++) {
                    int via = dist[i][k] + dist[k][j];
                    dist[i][j] = Math.min(dist[i][j], via);
                }
            }
            // --8<-- [end:stage]
        }
        // --8<-- [end:floyd]

        StringBuilder sb = new StringBuilder();
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                sb.append(dist[i][j] == INF ? 0 : dist[i][j]);
                sb.append(j < n ? ' ' : '\n');
            }
        }
        System.out.print(sb);
    }
}
