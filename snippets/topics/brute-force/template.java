// 완전 탐색: 후보를 빠짐없이 만들어 하나씩 확인한다.
import java.util.*;

public class Main {
    // --8<-- [start:count_pairs]
    // 값의 합이 money인 두 물건을 고르는 방법의 수.
    static int countPairs(int[] prices, int money) {
        int count = 0;
        for (int i = 0; i < prices.length; i++) {
            // j > i이면 같은 쌍을 두 번 세지 않는다.
            for (int j = i + 1; j < prices.length; j++) {
                // --8<-- [start:check]
                if (prices[i] + prices[j] == money) count++;
                // --8<-- [end:check]
            }
        }
        return count;
    }
    // --8<-- [end:count_pairs]

    // --8<-- [start:next_permutation]
    // a를 사전순으로 다음인 순서로 바꾼다. 없으면 false.
    static boolean nextPermutation(int[] a) {
        int i = a.length - 2;
        while (i >= 0 && a[i] >= a[i + 1]) i--;
        if (i < 0) return false;
        int j = a.length - 1;
        while (a[j] <= a[i]) j--;
        int old = a[i];
        a[i] = a[j];
        a[j] = old;
        Arrays.sort(a, i + 1, a.length);
        return true;
    }
    // --8<-- [end:next_permutation]

    // --8<-- [start:shortest_walk]
    // 0에서 출발해 모든 집에 들르는 가장 짧은 거리.
    static int shortestWalk(int[] houses) {
        int best = Integer.MAX_VALUE;
        // 사전순으로 첫 순서에서 시작한다.
        Arrays.sort(houses);
        do {
            // 후보마다 처음부터 다시 잰다.
            int here = 0, walked = 0;
            for (int house : houses) {
                walked += Math.abs(house - here);
                here = house;
            }
            best = Math.min(best, walked);
        } while (nextPermutation(houses));
        return best;
    }
    // --8<-- [end:shortest_walk]

    // --8<-- [start:fairest_split]
    // 짐을 두 가방에 나눌 때 무게 차이의 최솟값.
    static int fairestSplit(int[] weights) {
        int best = Integer.MAX_VALUE;
        for (int code = 0; code < (1 << weights.length); code++) {
            int[] bags = new int[2];
            int rest = code;
            for (int weight : weights) {
                bags[rest % 2] += weight;
                rest /= 2;
            }
            best = Math.min(best, Math.abs(bags[0] - bags[1]));
        }
        return best;
    }
    // --8<-- [end:fairest_split]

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
        int[] first = readInts(in);
        int[] prices = Arrays.copyOfRange(first, 1, first.length);
        System.out.println(countPairs(prices, first[0]));
        System.out.println(shortestWalk(readInts(in)));
        System.out.println(fairestSplit(readInts(in)));
    }
}
