// 마지막으로 시험한 높이를 답한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static long wood(int[] trees, int height) {
        long total = 0;
        for (int tree : trees) {
            if (tree > height) total += tree - height;
        }
        return total;
    }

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

        int mid = 0;
        while (low <= high) {
            mid = (low + high) / 2;
            long total = wood(trees, mid);
            if (total >= m) {
                low = mid + 1;
            } else {
                high = mid - 1;
            }
        }
        System.out.println(mid);
    }
}
