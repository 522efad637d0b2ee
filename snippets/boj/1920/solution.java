import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:contains]
    static boolean contains(int[] a, int x) {
        // x가 있다면 low번 칸과 high번 칸 사이에 있다.
        int low = 0;
        int high = a.length - 1;
        while (low <= high) {
            int mid = (low + high) / 2;
            // --8<-- [start:narrow]
            if (a[mid] == x) return true;
            if (a[mid] < x) {
                low = mid + 1;
            } else {
                high = mid - 1;
            }
            // --8<-- [end:narrow]
        }
        return false;
    }
    // --8<-- [end:contains]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int[] a = new int[n];
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < n; i++) {
            a[i] = Integer.parseInt(st.nextToken());
        }
        // 정렬되어 있어야 절반을 버릴 수 있다.
        Arrays.sort(a);

        int m = Integer.parseInt(br.readLine());
        st = new StringTokenizer(br.readLine());
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < m; i++) {
            int x = Integer.parseInt(st.nextToken());
            sb.append(contains(a, x) ? 1 : 0).append('\n');
        }
        System.out.print(sb);
    }
}
