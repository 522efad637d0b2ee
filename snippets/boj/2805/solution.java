import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:wood]
    static long wood(int[] trees, int height) {
        // 합은 10^15까지 커져서 int에 들어가지 않는다.
        long total = 0;
        for (int tree : trees) {
            // 톱보다 낮은 나무는 잘리지 않는다.
            if (tree > height) total += tree - height;
        }
        return total;
    }
    // --8<-- [end:wood]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int[] trees = new int[n];
        int low = 0;
        int high = 0;
        st = new StringTokenizer(br.readLine());
        for (int i = 0; i < n; i++) {
            trees[i] = Integer.parseInt(st.nextToken());
            high = Math.max(high, trees[i]);
        }

        int answer = 0;
        while (low <= high) {
            int mid = (low + high) / 2;
            long total = wood(trees, mid);
            if (total >= m) {
                // --8<-- [start:enough]
                // 된다. 저장하고 더 높은 쪽을 본다.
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
