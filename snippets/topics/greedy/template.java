// 그리디: 정렬해서 고르기, 매번 다시 고르기, 통하지 않는 예.
import java.util.*;

public class Main {
    // --8<-- [start:waiting]
    static long totalWait(int[] order) {
        long clock = 0, total = 0;
        for (int time : order) {
            // 앞의 작업이 모두 끝날 때까지 기다린다.
            total += clock;
            clock += time;
        }
        return total;
    }

    static long leastWait(int[] times) {
        // 긴 작업이 앞서면 바꾸는 쪽이 이득이다.
        int[] order = times.clone();
        Arrays.sort(order);
        return totalWait(order);
    }
    // --8<-- [end:waiting]

    // --8<-- [start:merge_cost]
    static long mergeCost(int[] sizes) {
        List<Long> piles = new ArrayList<>();
        for (int size : sizes) piles.add((long) size);
        long cost = 0;
        while (piles.size() > 1) {
            // 가장 작은 둘을 맨 뒤로 보내 꺼낸다.
            piles.sort(Collections.reverseOrder());
            long merged = piles.remove(piles.size() - 1);
            merged += piles.remove(piles.size() - 1);
            cost += merged;
            // 합친 더미도 다음 선택의 후보다.
            piles.add(merged);
        }
        return cost;
    }
    // --8<-- [end:merge_cost]

    // --8<-- [start:pay]
    // 큰 동전부터 낸다. 최선이 아닐 수 있다.
    static List<Integer> pay(int[] coins, int amount) {
        int[] sorted = coins.clone();
        Arrays.sort(sorted);
        List<Integer> paid = new ArrayList<>();
        for (int i = sorted.length - 1; i >= 0; i--) {
            while (amount >= sorted[i]) {
                paid.add(sorted[i]);
                amount -= sorted[i];
            }
        }
        return paid;
    }
    // --8<-- [end:pay]

    // --8<-- [start:compare]
    static int fewest(int[] coins, int amount) {
        int best = amount; // 모두 1원짜리로 낼 때
        for (int coin : coins) {
            if (coin > amount) continue;
            best = Math.min(best, fewest(coins, amount - coin) + 1);
        }
        return best;
    }

    static int firstFailure(int[] coins, int limit) {
        for (int amount = 1; amount <= limit; amount++) {
            int greedy = pay(coins, amount).size();
            if (greedy > fewest(coins, amount)) return amount;
        }
        return -1; // limit까지는 반례가 없다.
    }
    // --8<-- [end:compare]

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
        int[] times = readInts(in), coins = readInts(in);
        int amount = in.nextInt();
        System.out.print(totalWait(times) + " " + leastWait(times));
        System.out.println(" " + mergeCost(times));
        System.out.println(pay(coins, amount));
        System.out.println(firstFailure(coins, amount));
    }
}
