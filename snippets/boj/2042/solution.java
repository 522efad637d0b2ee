import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:build]
    static long[] build(long[] values) {
        int size = 1;
        while (size < values.length) size *= 2;
        // 남는 칸은 합에 영향이 없는 0이다.
        long[] tree = new long[2 * size];
        for (int i = 0; i < values.length; i++) tree[size + i] = values[i];
        // 자식의 번호가 더 크므로 거꾸로 채운다.
        for (int i = size - 1; i >= 1; i--) {
            tree[i] = tree[2 * i] + tree[2 * i + 1];
        }
        return tree;
    }
    // --8<-- [end:build]

    // --8<-- [start:leaf]
    static int leaf(long[] tree, int b) {
        // 배열의 뒤쪽 절반이 리프 노드이고, b는 1부터다.
        return tree.length / 2 + b - 1;
    }
    // --8<-- [end:leaf]

    // --8<-- [start:assign]
    static void assign(long[] tree, int b, long c) {
        // --8<-- [start:write]
        int i = leaf(tree, b);
        tree[i] = c;
        // --8<-- [end:write]
        while (i > 1) {
            // --8<-- [start:repair]
            i /= 2;
            tree[i] = tree[2 * i] + tree[2 * i + 1];
            // --8<-- [end:repair]
        }
    }
    // --8<-- [end:assign]

    // --8<-- [start:query]
    static long query(long[] tree, int b, int c) {
        // --8<-- [start:ends]
        int left = leaf(tree, b);
        int right = leaf(tree, c);
        long total = 0;
        // --8<-- [end:ends]
        while (left <= right) {
            // 형제가 구간 밖이면 부모를 못 쓴다.
            // --8<-- [start:take]
            if (left % 2 == 1) {
                total += tree[left];
                left++;
            }
            if (right % 2 == 0) {
                total += tree[right];
                right--;
            }
            // --8<-- [end:take]
            // --8<-- [start:climb]
            left /= 2;
            right /= 2;
            // --8<-- [end:climb]
        }
        return total;
    }
    // --8<-- [end:query]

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
            // 1번 명령의 c는 위치가 아니라 값이다.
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
