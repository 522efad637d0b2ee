// 누적 합: 구간의 합, 합이 정해진 구간의 수, 구간에 더하기.
import java.util.*;

public class Main {
    // --8<-- [start:sums]
    static long[] prefixSums(int[] a) {
        // p[i]는 앞에서부터 i개의 합이다.
        long[] p = new long[a.length + 1];
        for (int i = 0; i < a.length; i++) p[i + 1] = p[i] + a[i];
        return p;
    }

    // --8<-- [start:range_sum]
    static long rangeSum(long[] p, int i, int j) {
        // 1부터 세어 i번째부터 j번째까지의 합
        return p[j] - p[i - 1];
    }
    // --8<-- [end:range_sum]
    // --8<-- [end:sums]

    // --8<-- [start:count]
    static long countRanges(int[] a, long s) {
        // 앞서 나온 누적 합마다 나온 횟수
        Map<Long, Integer> seen = new HashMap<>();
        long count = 0;
        for (long total : prefixSums(a)) {
            // 빈 구간을 세지 않게 먼저 찾는다.
            count += seen.getOrDefault(total - s, 0);
            seen.put(total, seen.getOrDefault(total, 0) + 1);
        }
        return count;
    }
    // --8<-- [end:count]

    // --8<-- [start:add]
    // --8<-- [start:add_ranges]
    static long[] addRanges(int n, int[][] updates) {
        // 1부터 세고, j + 1이 n + 1일 수 있다.
        long[] diff = new long[n + 2];
        for (int[] update : updates) {
            int i = update[0], j = update[1], value = update[2];
            // --8<-- [start:mark]
            diff[i] += value;
            diff[j + 1] -= value;
            // --8<-- [end:mark]
        }
        long[] result = new long[n];
        long total = 0;
        for (int k = 1; k <= n; k++) {
            total += diff[k];
            result[k - 1] = total;
        }
        return result;
    }
    // --8<-- [end:add_ranges]
    // --8<-- [end:add]

    // --8<-- [start:sweep]
    static int maxOverlap(int[][] spans) {
        List<int[]> events = new ArrayList<>();
        for (int[] span : spans) {
            events.add(new int[] {span[0], 1});
            events.add(new int[] {span[1], -1});
        }
        // 시각이 같으면 끝(-1)이 시작(1)보다 먼저다.
        events.sort((x, y) -> {
            if (x[0] != y[0]) return Integer.compare(x[0], y[0]);
            return Integer.compare(x[1], y[1]);
        });
        int best = 0, active = 0;
        for (int[] event : events) {
            active += event[1];
            best = Math.max(best, active);
        }
        return best;
    }
    // --8<-- [end:sweep]

    // --8<-- [start:rects]
    static long[][] addRects(int n, int m, int[][] rects) {
        long[][] diff = new long[n + 1][m + 1];
        for (int[] rect : rects) {
            int r1 = rect[0], c1 = rect[1], r2 = rect[2], c2 = rect[3];
            int value = rect[4];
            diff[r1][c1] += value;
            diff[r1][c2 + 1] -= value;
            diff[r2 + 1][c1] -= value;
            diff[r2 + 1][c2 + 1] += value;
        }
        for (int r = 0; r < n; r++) {
            for (int c = 1; c < m; c++) diff[r][c] += diff[r][c - 1];
        }
        for (int r = 1; r < n; r++) {
            for (int c = 0; c < m; c++) diff[r][c] += diff[r - 1][c];
        }
        long[][] result = new long[n][];
        for (int r = 0; r < n; r++) result[r] = Arrays.copyOf(diff[r], m);
        return result;
    }
    // --8<-- [end:rects]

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
        int[] a = readInts(in);
        long[] p = prefixSums(a);
        int q = readInts(in)[0];
        int[][] updates = new int[q][], spans = new int[q][];
        for (int k = 0; k < q; k++) {
            updates[k] = readInts(in);
            int i = updates[k][0], j = updates[k][1];
            System.out.println(rangeSum(p, i, j));
            spans[k] = new int[] {i, j + 1};
        }
        System.out.println(Arrays.toString(addRanges(a.length, updates)));
        System.out.println(maxOverlap(spans));
        System.out.println(countRanges(a, readInts(in)[0]));
        int[] head = readInts(in);
        int[][] rects = new int[head[2]][];
        for (int k = 0; k < rects.length; k++) rects[k] = readInts(in);
        for (long[] row : addRects(head[0], head[1], rects)) {
            System.out.println(Arrays.toString(row));
        }
    }
}
