// 탐색의 양 끝과 가운데를 int에 담는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static long pieces(int[] cables, long size) {
        long count = 0;
        for (int cable : cables) count += cable / size;
        return count;
    }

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

        int low = 1, high = max, answer = 1;
        while (low <= high) {
            int mid = (low + high) / 2;
            long count = pieces(cables, mid);
            if (count >= n) {
                answer = mid;
                low = mid + 1;
            } else {
                high = mid - 1;
            }
        }
        System.out.println(answer);
    }
}
