// x보다 큰 첫 칸을 찾아, 같은 값 뒤에도 붙인다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int lowerBound(int[] tails, int size, int x) {
        int low = 0;
        int high = size - 1;
        int answer = size;
        while (low <= high) {
            int mid = (low + high) / 2;
            if (tails[mid] > x) {
                answer = mid;
                high = mid - 1;
            } else {
                low = mid + 1;
            }
        }
        return answer;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        StringTokenizer st = new StringTokenizer(br.readLine());

        int[] tails = new int[n];
        int size = 0;
        for (int i = 0; i < n; i++) {
            int x = Integer.parseInt(st.nextToken());
            int k = lowerBound(tails, size, x);
            if (k == size) size++;
            tails[k] = x;
        }
        System.out.println(size);
    }
}
