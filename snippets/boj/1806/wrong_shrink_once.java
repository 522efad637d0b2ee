// right를 옮길 때마다 left를 한 칸만 옮긴다.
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
        int[] p = new int[n + 1];
        st = new StringTokenizer(br.readLine());
        for (int i = 1; i <= n; i++) {
            p[i] = p[i - 1] + Integer.parseInt(st.nextToken());
        }

        int best = n + 1;
        int left = 0;
        for (int right = 1; right <= n; right++) {
            if (p[right] - p[left] >= s) {
                best = Math.min(best, right - left);
                left++;
            }
        }
        System.out.println(best <= n ? best : 0);
    }
}
