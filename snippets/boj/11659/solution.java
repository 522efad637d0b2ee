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

        // p[i]: 앞에서부터 i개의 합
        int[] p = new int[n + 1];
        st = new StringTokenizer(br.readLine());
        // --8<-- [start:build]
        for (int i = 1; i <= n; i++) {
            p[i] = p[i - 1] + Integer.parseInt(st.nextToken());
        }
        // --8<-- [end:build]

        // 답이 10만 줄이라 모아서 한 번에 출력한다.
        StringBuilder sb = new StringBuilder();
        for (int q = 0; q < m; q++) {
            st = new StringTokenizer(br.readLine());
            // --8<-- [start:query]
            int i = Integer.parseInt(st.nextToken());
            int j = Integer.parseInt(st.nextToken());
            // i번째는 남겨야 하므로 그 앞까지만 뺀다.
            sb.append(p[j] - p[i - 1]).append('\n');
            // --8<-- [end:query]
        }
        System.out.print(sb);
    }
}
