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
        int s = Integer.parseInt(st.nextToken());
        // 맨 앞의 0이 첫 수의 왼쪽 경계다.
        int[] p = new int[n + 1];
        st = new StringTokenizer(br.readLine());
        for (int i = 1; i <= n; i++) {
            p[i] = p[i - 1] + Integer.parseInt(st.nextToken());
        }

        // 어떤 구간보다도 긴 값에서 시작한다.
        int best = n + 1;
        int left = 0;
        for (int right = 1; right <= n; right++) {
            // --8<-- [start:shrink]
            while (p[right] - p[left] >= s) {
                // --8<-- [start:record]
                best = Math.min(best, right - left);
                // 같은 left로는 더 길어질 뿐이다.
                left++;
                // --8<-- [end:record]
            }
            // --8<-- [end:shrink]
        }
        // --8<-- [start:answer]
        System.out.println(best <= n ? best : 0);
        // --8<-- [end:answer]
    }
}
