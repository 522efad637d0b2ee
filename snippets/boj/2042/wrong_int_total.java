// 합을 int에 모은다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static long[] build(long[] values) {
        int size = 1;
        while (size < values.length) size *= 2;
        long[] tree = new long[2 * size];
        for (int i = 0; i < values.length; i++) tree[size + i] = values[i];
        for (int i = size - 1; i >= 1; i--) {
            tree[i] = tree[2 * i] + tree[2 * i + 1];
        }
        return tree;
    }

    static int leaf(long[] tree, int b) {
        return tree.length / 2 + b - 1;
    }

    static void assign(long[] tree, int b, long c) {
        int i = leaf(tree, b);
        tree[i] = c;
        while (i > 1) {
            i /= 2;
            tree[i] = tree[2 * i] + tree[2 * i + 1];
        }
    }

    static long query(long[] tree, int b, int c) {
        int left = leaf(tree, b);
        int right = leaf(tree, c);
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
        long[] values = new long[n];
        for (int i = 0; i < n; i++) {
            values[i] = Long.parseLong(br.readLine());
        }
        long[] tree = build(values);

        StringBuilder out = new StringBuilder();
        for (int i = 0; i < m + k; i++) {
            st = new StringTokenizer(br.readLine());
            int kind = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            long c = Long.parseLong(st.nextToken());
            if (kind == 1) {
                assign(tree, b, c);
            } else {
                out.append(query(tree, b, (int) c)).append('\n');
            }
        }
        System.out.print(out);
    }
}
