// 백트래킹: 고르고, 내려가고, 되돌린다.
import java.util.*;

public class Main {
    // --8<-- [start:arrangements]
    static List<List<Integer>> found;
    static List<Integer> path;
    static boolean[] used;

    static void extend(int n, int m) {
        if (path.size() == m) {
            // path는 계속 바뀌므로 복사한다.
            found.add(new ArrayList<>(path));
            return;
        }
        for (int x = 0; x < n; x++) {
            if (used[x]) continue;
            // --8<-- [start:choose]
            used[x] = true;
            path.add(x);
            // --8<-- [end:choose]
            extend(n, m);
            // --8<-- [start:undo]
            path.remove(path.size() - 1);
            used[x] = false;
            // --8<-- [end:undo]
        }
    }

    // 0부터 n - 1까지에서 m개를 뽑은 순열.
    static List<List<Integer>> arrangements(int n, int m) {
        found = new ArrayList<>();
        path = new ArrayList<>();
        used = new boolean[n];
        extend(n, m);
        return found;
    }
    // --8<-- [end:arrangements]

    // --8<-- [start:subsets]
    // --8<-- [start:pick]
    static void pick(int[] items, int target, int start, int total) {
        if (total == target) {
            // --8<-- [start:record]
            found.add(new ArrayList<>(path));
            return;
            // --8<-- [end:record]
        }
        for (int i = start; i < items.length; i++) {
            if (total + items[i] > target) {
                // --8<-- [start:prune]
                // 뒤의 수는 더 커서 볼 것도 없다.
                break;
                // --8<-- [end:prune]
            }
            path.add(items[i]);
            pick(items, target, i + 1, total + items[i]);
            path.remove(path.size() - 1);
        }
    }
    // --8<-- [end:pick]

    // 양수 items에서 합이 target인 조합.
    static List<List<Integer>> subsetsWithSum(int[] items, int target) {
        Arrays.sort(items);
        found = new ArrayList<>();
        path = new ArrayList<>();
        pick(items, target, 0, 0);
        return found;
    }
    // --8<-- [end:subsets]

    // --8<-- [start:game]
    // 지금 차례인 사람이 이길 수 있는가.
    static boolean canWin(int stones) {
        for (int take = 1; take <= 2 && take <= stones; take++) {
            // 다음 호출은 상대의 차례다.
            if (!canWin(stones - take)) return true;
        }
        return false;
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
        int[] line = readInts(in);
        int[] numbers = Arrays.copyOfRange(line, 1, line.length);
        int n = numbers.length;
        arrangements(n, 2).forEach(System.out::println);
        subsetsWithSum(numbers, line[0]).forEach(System.out::println);
        System.out.println(canWin(n) ? 1 : 0);
    }
}
