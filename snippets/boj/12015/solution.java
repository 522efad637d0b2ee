import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // tails의 앞 size칸에서 x 이상인 첫 칸. 없으면 size다.
    static int lowerBound(int[] tails, int size, int x) {
        int low = 0;
        int high = size - 1;
        int answer = size;
        while (low <= high) {
            int mid = (low + high) / 2;
            if (tails[mid] >= x) {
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

        // tails[k]: 길이 k + 1의 최소 끝값. 앞 size칸만 쓴다.
        int[] tails = new int[n];
        int size = 0;
        for (int i = 0; i < n; i++) {
            int x = Integer.parseInt(st.nextToken());
            // --8<-- [start:place]
            // x보다 작은 끝값 뒤에만 붙는다.
            int k = lowerBound(tails, size, x);
            if (k == size) size++;
            // 끝값이 작을수록 잇기 쉽다.
            tails[k] = x;
            // --8<-- [end:place]
        }
        System.out.println(size);
    }
}
