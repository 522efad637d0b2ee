// best를 10억에서 시작한다.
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
        int best = 1_000_000_000;
        int small = 0;
        int large = 0;
        while (left < right) {
            int total = a[left] + a[right];
            if (Math.abs(total) < best) {
                best = Math.abs(total);
                small = a[left];
                large = a[right];
            }
            if (total < 0) {
                left++;
            } else {
                right--;
            }
        }
        System.out.println(small + " " + large);
    }
}
