// 두 포인터: 양 끝에서 좁히기와 같은 방향으로 밀기.
import java.util.*;

public class Main {
    // --8<-- [start:pair]
    // 합이 target인 두 수. 없으면 빈 배열이다.
    static int[] findPair(int[] a, int target) {
        // a는 오름차순이어야 한다.
        int left = 0, right = a.length - 1;
        while (left < right) {
            long total = (long) a[left] + a[right];
            // --8<-- [start:compare]
            if (total == target) return new int[] {a[left], a[right]};
            if (total < target) left++;
            else right--;
            // --8<-- [end:compare]
        }
        return new int[] {};
    }
    // --8<-- [end:pair]

    // --8<-- [start:window]
    static int longestDistinct(int[] a) {
        // 값마다 구간에 몇 개 들어 있는지 센다.
        Map<Integer, Integer> inside = new HashMap<>();
        int best = 0, left = 0;
        for (int right = 0; right < a.length; right++) {
            int x = a[right];
            // --8<-- [start:slide]
            inside.put(x, inside.getOrDefault(x, 0) + 1);
            // 겹칠 수 있는 값은 방금 넣은 x뿐이다.
            while (inside.get(x) > 1) {
                inside.put(a[left], inside.get(a[left]) - 1);
                left++;
            }
            best = Math.max(best, right - left + 1);
            // --8<-- [end:slide]
        }
        return best;
    }
    // --8<-- [end:window]

    // --8<-- [start:fixed]
    static long bestWindow(int[] a, int k) {
        // k는 1 이상이고 배열의 길이 이하다.
        long total = 0;
        for (int i = 0; i < k; i++) total += a[i];
        long best = total;
        for (int right = k; right < a.length; right++) {
            // 하나가 들어오고, k칸 앞의 하나가 나간다.
            total += a[right];
            total -= a[right - k];
            best = Math.max(best, total);
        }
        return best;
    }
    // --8<-- [end:fixed]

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
        int target = in.nextInt(), k = in.nextInt();
        int[] sorted = a.clone();
        Arrays.sort(sorted);
        System.out.println(Arrays.toString(findPair(sorted, target)));
        System.out.println(longestDistinct(a) + " " + bestWindow(a, k));
    }
}
