// 해시: 해시 테이블의 원리와, 집합과 맵의 기본 쓰임.
import java.util.*;

public class Main {
    // --8<-- [start:table]
    static List<List<Integer>> buildTable(int[] keys, int size) {
        List<List<Integer>> table = new ArrayList<>();
        for (int i = 0; i < size; i++) table.add(new ArrayList<>());
        for (int key : keys) {
            // --8<-- [start:put]
            table.get(key % size).add(key);
            // --8<-- [end:put]
        }
        return table;
    }

    static boolean contains(List<List<Integer>> table, int key) {
        // 다른 칸은 볼 필요가 없다.
        // --8<-- [start:find]
        return table.get(key % table.size()).contains(key);
        // --8<-- [end:find]
    }
    // --8<-- [end:table]

    // --8<-- [start:seen]
    static boolean hasPair(int[] values, int target) {
        Set<Integer> seen = new HashSet<>();
        for (int x : values) {
            if (seen.contains(target - x)) return true;
            // 찾은 뒤에 넣어야 자신과 짝짓지 않는다.
            seen.add(x);
        }
        return false;
    }
    // --8<-- [end:seen]

    // --8<-- [start:count]
    static Map<String, Integer> countWords(String[] words) {
        Map<String, Integer> count = new HashMap<>();
        for (String word : words) {
            count.put(word, count.getOrDefault(word, 0) + 1);
        }
        return count;
    }
    // --8<-- [end:count]

    // --8<-- [start:group]
    static Map<Integer, List<String>> groupByLength(String[] words) {
        Map<Integer, List<String>> groups = new HashMap<>();
        for (String word : words) {
            if (!groups.containsKey(word.length())) {
                groups.put(word.length(), new ArrayList<>());
            }
            groups.get(word.length()).add(word);
        }
        return groups;
    }
    // --8<-- [end:group]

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
        List<List<Integer>> table = buildTable(readInts(in), 5);
        System.out.println(contains(table, readInts(in)[0]) ? 1 : 0);
        System.out.println(hasPair(readInts(in), 10) ? 1 : 0);
        String[] words = in.nextLine().split(" ");
        System.out.println(countWords(words).get(words[0]));
        List<String> group = groupByLength(words).get(words[0].length());
        System.out.println(String.join(" ", group));
    }
}
