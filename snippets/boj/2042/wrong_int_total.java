// 합을 int에 모은다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int leaves = 1;
    static long[] tree;

    static void assign(int b, long c) {
        int i = leaves + b - 1;
        tree[i] = c;
        while (i > 1) {
            i /= 2;
            tree[i] = tree[2 * i] + tree[2 * i + 1];
        }
    }

    static long query(int b, int c) {
        int left = leaves + b - 1;
        int right = leaves + c - 1;
        int total = 0;
        while (left <= right) {
            if (left % 2 == 1) {
                total += tree[left];
                left++;
            }
            if (right % 2 == 0) {
                total += tree[right];
                right--;
            }
            left /= 2;
            right /= 2;
        }
        return total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        while (leaves < n) {
            leaves *= 2;
        }
        tree = new long[2 * leaves];
        for (int i = 0; i < n; i++) {
            tree[leaves + i] = Long.parseLong(br.readLine());
        }
        for (int i = leaves - 1; i >= 1; i--) {
            tree[i] = tree[2 * i] + tree[2 * i + 1];
        }
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < m + k; i++) {
            st = new StringTokenizer(br.readLine());
            int kind = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            long c = Long.parseLong(st.nextToken());
            if (kind == 1) {
                assign(b, c);
            } else {
                out.append(query(b, (int) c)).append('\n');
            }
        }
        System.out.print(out);
    }
}
