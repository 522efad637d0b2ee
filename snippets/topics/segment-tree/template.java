// 세그먼트 트리: merge와 EMPTY만 고쳐 쓰는 반복문 구현.
import java.util.*;

public class Main {
    // --8<-- [start:merge]
    // 빈 구간의 답. 어떤 값보다도 커야 한다.
    static final long EMPTY = 1_000_000_000_000_000_000L;

    static long merge(long x, long y) {
        return Math.min(x, y);
    }
    // --8<-- [end:merge]

    // --8<-- [start:build]
    static long[] build(int[] values) {
        int n = values.length, size = 1;
        while (size < n) size *= 2;
        long[] tree = new long[2 * size];
        Arrays.fill(tree, EMPTY);
        for (int i = 0; i < n; i++) tree[size + i] = values[i];
        // 자식의 번호가 더 크므로 거꾸로 채운다.
        for (int i = size - 1; i > 0; i--) {
            tree[i] = merge(tree[2 * i], tree[2 * i + 1]);
        }
        return tree;
    }
    // --8<-- [end:build]

    // --8<-- [start:assign]
    static void assign(long[] tree, int at, long value) {
        int i = tree.length / 2 + at;
        tree[i] = value;
        while (i > 1) {
            i /= 2;
            tree[i] = merge(tree[2 * i], tree[2 * i + 1]);
        }
    }
    // --8<-- [end:assign]

    // --8<-- [start:query]
    static long query(long[] tree, int first, int last) {
        int size = tree.length / 2;
        int left = size + first, right = size + last;
        long result = EMPTY;
        while (left <= right) {
            // 형제가 구간 밖이면 부모를 못 쓴다.
            // --8<-- [start:take]
            if (left % 2 == 1) {
                result = merge(result, tree[left]);
                left++;
            }
            if (right % 2 == 0) {
                result = merge(result, tree[right]);
                right--;
            }
            // --8<-- [end:take]
            left /= 2;
            right /= 2;
        }
        return result;
    }
    // --8<-- [end:query]

    static int[] readInts(Scanner in) {
        String[] words = in.nextLine().split(" ");
        int[] a = new int[words.length];
        for (int i = 0; i < a.length; i++) {
            a[i] = Integer.parseInt(words[i]);
        }
        return a;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long[] tree = build(readInts(in));
        int count = in.nextInt();
        for (int i = 0; i < count; i++) {
            String word = in.next();
            if (word.equals("=")) {
                assign(tree, in.nextInt(), in.nextLong());
            } else {
                int first = Integer.parseInt(word);
                System.out.println(query(tree, first, in.nextInt()));
            }
        }
    }
}
