// 힙: 원리를 보이는 구현과 라이브러리를 쓰는 두 가지 틀.
import java.util.*;

public class Main {
    // --8<-- [start:library]
    static int[][] bothOrders(int[] nums) {
        PriorityQueue<Integer> low = new PriorityQueue<>(); // 최소 힙
        PriorityQueue<Integer> high =
            new PriorityQueue<>(Collections.reverseOrder()); // 최대 힙
        for (int x : nums) {
            low.add(x);
            high.add(x);
        }
        int[] rising = new int[nums.length];
        int[] falling = new int[nums.length];
        for (int i = 0; i < nums.length; i++) {
            rising[i] = low.poll();
            falling[i] = high.poll();
        }
        return new int[][] {rising, falling};
    }
    // --8<-- [end:library]

    // --8<-- [start:push]
    static void push(List<Integer> heap, int x) {
        // --8<-- [start:append]
        int i = heap.size();
        heap.add(x);
        // --8<-- [end:append]
        while (i > 0) {
            // --8<-- [start:rise]
            int up = (i - 1) / 2;
            if (heap.get(up) <= x) break;
            Collections.swap(heap, i, up);
            i = up;
            // --8<-- [end:rise]
        }
    }
    // --8<-- [end:push]

    // --8<-- [start:pop]
    static int pop(List<Integer> heap) {
        // --8<-- [start:fill]
        // 끝에서 빼야 다른 칸이 밀리지 않는다.
        Collections.swap(heap, 0, heap.size() - 1);
        int smallest = heap.remove(heap.size() - 1);
        // --8<-- [end:fill]
        int i = 0, n = heap.size();
        while (2 * i + 1 < n) {
            int c = 2 * i + 1;
            // --8<-- [start:sink]
            // 작은 쪽이라야 형제의 부모가 된다.
            if (c + 1 < n && heap.get(c + 1) < heap.get(c)) c++;
            if (heap.get(i) <= heap.get(c)) break;
            Collections.swap(heap, i, c);
            i = c;
            // --8<-- [end:sink]
        }
        return smallest;
    }
    // --8<-- [end:pop]

    // --8<-- [start:top_k]
    static List<Integer> topK(int[] nums, int k) {
        PriorityQueue<Integer> kept = new PriorityQueue<>();
        for (int x : nums) {
            kept.add(x);
            if (kept.size() > k) kept.poll();
        }
        List<Integer> result = new ArrayList<>(kept);
        result.sort(Collections.reverseOrder());
        return result;
    }
    // --8<-- [end:top_k]

    // --8<-- [start:assign]
    static List<Integer> assign(int[] times, int k) {
        // {비는 시각, 번호}. 시각이 같으면 번호를 비교한다.
        PriorityQueue<long[]> desks = new PriorityQueue<>((a, b) -> {
            if (a[0] != b[0]) return Long.compare(a[0], b[0]);
            return Long.compare(a[1], b[1]);
        });
        for (int desk = 0; desk < k; desk++) desks.add(new long[] {0, desk});
        List<Integer> used = new ArrayList<>();
        for (int time : times) {
            long[] first = desks.poll();
            desks.add(new long[] {first[0] + time, first[1]});
            used.add((int) first[1]);
        }
        return used;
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
        List<Integer> heap = new ArrayList<>();
        for (int x : readInts(in)) heap.add(x);
        push(heap, readInts(in)[0]);
        System.out.println(pop(heap) + " " + heap);
        int[] nums = readInts(in);
        int k = in.nextInt();
        for (int[] order : bothOrders(nums)) {
            System.out.println(Arrays.toString(order));
        }
        System.out.println(topK(nums, k));
        System.out.println(assign(nums, k));
    }
}
