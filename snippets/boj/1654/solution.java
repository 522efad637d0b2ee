import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:pieces]
    static long pieces(int[] cables, long size) {
        long count = 0;
        // 자투리는 이을 수 없어 따로 나눈다.
        for (int cable : cables) count += cable / size;
        return count;
    }
    // --8<-- [end:pieces]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int k = Integer.parseInt(st.nextToken());
        int n = Integer.parseInt(st.nextToken());
        int[] cables = new int[k];
        int max = 0;
        for (int i = 0; i < k; i++) {
            cables[i] = Integer.parseInt(br.readLine());
            max = Math.max(max, cables[i]);
        }

        // low + high가 int를 넘을 수 있어 long을 쓴다.
        long low = 1, high = max, answer = 1;
        while (low <= high) {
            long mid = (low + high) / 2;
            long count = pieces(cables, mid);
            if (count >= n) {
                // --8<-- [start:enough]
                // 된다. 저장하고 더 긴 쪽을 본다.
                answer = mid;
                low = mid + 1;
                // --8<-- [end:enough]
            } else {
                // --8<-- [start:short]
                high = mid - 1;
                // --8<-- [end:short]
            }
        }
        System.out.println(answer);
    }
}
