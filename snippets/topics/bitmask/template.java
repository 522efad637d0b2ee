// 비트마스킹: 집합을 정수 하나로 나타낸다.
import java.util.*;

public class Main {
    // --8<-- [start:members]
    static List<Integer> members(int mask) {
        List<Integer> found = new ArrayList<>();
        for (int i = 0; (mask >> i) > 0; i++) {
            if (((mask >> i) & 1) == 1) found.add(i);
        }
        return found;
    }
    // --8<-- [end:members]

    // --8<-- [start:subset_sums]
    static long[] subsetSums(int[] values) {
        long[] sums = new long[1 << values.length];
        for (int mask = 1; mask < sums.length; mask++) {
            // --8<-- [start:extend]
            // 가장 높은 1의 자리
            int top = 31 - Integer.numberOfLeadingZeros(mask);
            // 원소를 빼면 더 작은 수라 이미 구했다.
            int rest = mask ^ (1 << top);
            sums[mask] = sums[rest] + values[top];
            // --8<-- [end:extend]
        }
        return sums;
    }
    // --8<-- [end:subset_sums]

    // --8<-- [start:submasks]
    static List<Integer> submasks(int mask) {
        List<Integer> found = new ArrayList<>();
        int sub = mask;
        while (sub > 0) {
            found.add(sub);
            // --8<-- [start:shrink]
            sub = (sub - 1) & mask;
            // --8<-- [end:shrink]
        }
        // 반복은 0에서 멈추니 공집합은 따로 넣는다.
        found.add(0);
        return found;
    }
    // --8<-- [end:submasks]

    // --8<-- [start:assign]
    static int assign(int[][] cost) {
        int n = cost.length;
        int[] best = new int[1 << n];
        for (int mask = 1; mask < (1 << n); mask++) {
            // 일이 k개면 마지막 사람은 k - 1번이다.
            int person = Integer.bitCount(mask) - 1;
            best[mask] = 1_000_000_000; // 어떤 답보다도 큰 수
            for (int job : members(mask)) { // 그가 맡은 일
                int rest = best[mask ^ (1 << job)];
                best[mask] = Math.min(best[mask], rest + cost[person][job]);
            }
        }
        return best[(1 << n) - 1];
    }
    // --8<-- [end:assign]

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
        int[] values = readInts(in);
        int mask = Integer.parseInt(in.nextLine(), 2);
        System.out.println(Arrays.toString(subsetSums(values)));
        System.out.println(members(mask));
        System.out.println(submasks(mask));
        int[][] cost = new int[readInts(in)[0]][];
        for (int p = 0; p < cost.length; p++) cost[p] = readInts(in);
        System.out.println(assign(cost));
    }
}
