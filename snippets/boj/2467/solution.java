import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int[] a = new int[n];
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < n; i++) {
            a[i] = Integer.parseInt(st.nextToken());
        }

        int left = 0;
        int right = n - 1;
        // 실제로 있는 쌍에서 시작한다.
        int best = Math.abs(a[left] + a[right]);
        int small = a[left];
        int large = a[right];
        while (left < right) {
            int total = a[left] + a[right];
            if (Math.abs(total) < best) {
                best = Math.abs(total);
                small = a[left];
                large = a[right];
            }
            // --8<-- [start:move]
            if (total < 0) {
                // 가장 큰 짝으로도 음수인 수는 버린다.
                left++;
            } else {
                right--;
            }
            // --8<-- [end:move]
        }
        System.out.println(small + " " + large);
    }
}
