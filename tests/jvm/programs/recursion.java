// input: 10
// input: 200000
import java.util.*;

public class Main implements Runnable {
    static List<List<Integer>> tree = new ArrayList<>();
    static long[] memo;
    static int visits, n = new Scanner(System.in).nextInt();

    static long ways(int k) { return k < 2 ? 1 : memo[k] > 0 ? memo[k] : (memo[k] = (ways(k - 1) + ways(k - 2)) % 1_000_000_007); }
    static boolean even(int k) { return k == 0 || odd(k - 1); }
    static boolean odd(int k) { return k != 0 && even(k - 1); }
    static void visit(int node) { visits++; tree.get(node).forEach(Main::visit); }

    int depth(int node) {
        int best = 0;
        for (int child : tree.get(node)) best = Math.max(best, depth(child));
        return best + 1;
    }

    static int fall(int k) {
        return k == 0 ? 1 / k : fall(k - 1) + 1;
    }

    public void run() {
        System.out.println(depth(0) + " " + Thread.currentThread().getName());
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.println("once");
        for (int i = 0; i < n; i++) tree.add(i + 1 < n ? new ArrayList<>(List.of(i + 1)) : new ArrayList<>());
        memo = new long[n + 1];
        visit(0);
        System.out.println(ways(n) + " " + even(n) + " " + visits);
        Thread thread = new Thread(null, new Main(), "large", 1 << 28);
        thread.start();
        thread.join();
        try {
            fall(n);
        } catch (ArithmeticException e) {
            System.out.println("caught");
        }
        fall(n);
    }
}
