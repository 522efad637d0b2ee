// 시간 복잡도: 같은 답을 내는 코드도 하는 일의 양은 다르다.
import java.util.*;

public class Main {
    // --8<-- [start:pairs]
    static int gapByPairs(int[] a) {
        int best = 0;
        for (int i = 0; i < a.length; i++) {
            for (int j = i + 1; j < a.length; j++) {
                best = Math.max(best, Math.abs(a[i] - a[j]));
            }
        }
        return best;
    }
    // --8<-- [end:pairs]

    // --8<-- [start:scan]
    static int gapByScan(int[] a) {
        int low = a[0], high = a[0];
        for (int x : a) {
            low = Math.min(low, x);
            high = Math.max(high, x);
        }
        return high - low;
    }
    // --8<-- [end:scan]

    // --8<-- [start:halve]
    static int halvings(int n) {
        int count = 0;
        while (n > 1) {
            n /= 2;
            count++;
        }
        return count;
    }
    // --8<-- [end:halve]

    static List<Integer> drainList(List<Integer> queue) {
        List<Integer> order = new ArrayList<>();
        while (!queue.isEmpty()) {
            // --8<-- [start:pop]
            order.add(queue.remove(0));  // 느리다.
            // --8<-- [end:pop]
        }
        return order;
    }

    static List<Integer> drainDeque(Deque<Integer> queue) {
        List<Integer> order = new ArrayList<>();
        while (!queue.isEmpty()) order.add(queue.pollFirst());
        return order;
    }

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
        System.out.println(gapByPairs(a) + " " + gapByScan(a));
        System.out.println(halvings(a[0]));
        List<Integer> items = new ArrayList<>();
        for (int x : a) items.add(x);
        System.out.println(drainList(new ArrayList<>(items)));
        System.out.println(drainDeque(new ArrayDeque<>(items)));
    }
}
