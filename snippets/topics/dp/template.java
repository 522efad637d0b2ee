// 동전을 가장 적게 써서 금액을 맞춘다.
import java.util.*;

public class Main {
    // --8<-- [start:plain]
    static final int INF = 1_000_000_000; // 만들 수 없다는 뜻

    static int plain(int[] coins, int x) {
        if (x == 0) return 0;
        int best = INF;
        for (int coin : coins) {
            if (coin > x) continue;
            int rest = plain(coins, x - coin);
            best = Math.min(best, rest + 1);
        }
        return best;
    }
    // --8<-- [end:plain]

    // --8<-- [start:top_down]
    static int[] memo;

    static int fewest(int[] coins, int x) {
        if (memo[x] != -1) return memo[x];
        int best = INF;
        for (int coin : coins) {
            if (coin > x) continue;
            int rest = fewest(coins, x - coin);
            best = Math.min(best, rest + 1);
        }
        memo[x] = best;
        return best;
    }

    static int topDown(int[] coins, int goal) {
        // -1은 아직 구하지 않았다는 뜻이다.
        memo = new int[goal + 1];
        Arrays.fill(memo, -1);
        memo[0] = 0;
        return fewest(coins, goal);
    }
    // --8<-- [end:top_down]

    // --8<-- [start:bottom_up]
    static int[] bottomUp(int[] coins, int goal) {
        int[] dp = new int[goal + 1];
        Arrays.fill(dp, INF);
        dp[0] = 0;
        // 읽을 칸이 먼저 차도록 작은 금액부터.
        for (int x = 1; x <= goal; x++) {
            // --8<-- [start:cell]
            for (int coin : coins) {
                if (coin > x) continue;
                int rest = dp[x - coin];
                dp[x] = Math.min(dp[x], rest + 1);
            }
            // --8<-- [end:cell]
        }
        return dp;
    }
    // --8<-- [end:bottom_up]

    // --8<-- [start:chosen]
    static List<Integer> chosen(int[] coins, int x) {
        int[] dp = bottomUp(coins, x);
        List<Integer> used = new ArrayList<>();
        if (dp[x] == INF) return used;
        while (x > 0) {
            // 이 칸의 값을 만든 동전을 찾는다.
            for (int coin : coins) {
                if (coin <= x && dp[x - coin] + 1 == dp[x]) {
                    used.add(coin);
                    x -= coin;
                    break;
                }
            }
        }
        return used;
    }
    // --8<-- [end:chosen]

    // --8<-- [start:game]
    static boolean firstWins(int[] moves, int stones) {
        boolean[] win = new boolean[stones + 1];
        for (int x = 1; x <= stones; x++) {
            for (int take : moves) {
                // 상대가 지는 상태를 넘겨줄 수 있다.
                if (take <= x && !win[x - take]) win[x] = true;
            }
        }
        return win[stones];
    }
    // --8<-- [end:game]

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
        int[] coins = readInts(in);
        int goal = in.nextInt();
        System.out.println(plain(coins, goal) + " " + topDown(coins, goal));
        System.out.println(chosen(coins, goal));
        System.out.println(firstWins(coins, goal) ? "win" : "lose");
    }
}
