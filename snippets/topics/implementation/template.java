// 구현: 글자 세기, 이어진 글자 묶기, 시각 읽기, 격자의 이웃.
import java.util.*;

public class Main {
    // --8<-- [start:clean]
    static String clean(String text) {
        // 소문자, 숫자, 마침표가 아닌 글자를 지운다.
        text = text.replaceAll("[^a-z0-9.]", "");
        // 이어진 마침표를 하나로 줄인다.
        return text.replaceAll("\\.+", ".");
    }
    // --8<-- [end:clean]

    // --8<-- [start:letters]
    static int[] countLetters(String word) {
        int[] count = new int[26];
        for (char letter : word.toCharArray()) {
            count[letter - 'a']++;
        }
        return count;
    }
    // --8<-- [end:letters]

    // --8<-- [start:runs]
    // word는 비어 있지 않다.
    static List<Integer> runLengths(String word) {
        List<Integer> lengths = new ArrayList<>();
        int length = 1;
        for (int i = 1; i < word.length(); i++) {
            // --8<-- [start:compare]
            if (word.charAt(i) == word.charAt(i - 1)) {
                length++;
            } else {
                lengths.add(length);
                length = 1;
            }
            // --8<-- [end:compare]
        }
        // --8<-- [start:last]
        // 마지막 묶음은 반복문 안에서 저장되지 않는다.
        lengths.add(length);
        // --8<-- [end:last]
        return lengths;
    }
    // --8<-- [end:runs]

    // --8<-- [start:minutes]
    static int toMinutes(String clock) {
        String[] parts = clock.split(":");
        int hour = Integer.parseInt(parts[0]);
        int minute = Integer.parseInt(parts[1]);
        return hour * 60 + minute;
    }
    // --8<-- [end:minutes]

    // --8<-- [start:shift]
    static void shiftRight(int[] a) {
        int carry = a[a.length - 1];  // 마지막 값이 첫 칸으로 간다.
        for (int i = 0; i < a.length; i++) {
            int old = a[i];
            a[i] = carry;
            carry = old;
        }
    }
    // --8<-- [end:shift]

    // --8<-- [start:around]
    // 위, 아래, 왼쪽, 오른쪽으로 갈 때의 변화량.
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int sumAround(int[][] grid, int r, int c) {
        int n = grid.length, m = grid[0].length;
        int total = 0;
        for (int d = 0; d < 4; d++) {
            // --8<-- [start:step]
            int nr = r + DR[d], nc = c + DC[d];
            // 칸을 읽기 전에 격자 안인지 본다.
            if (0 <= nr && nr < n && 0 <= nc && nc < m) {
                total += grid[nr][nc];
            }
            // --8<-- [end:step]
        }
        return total;
    }
    // --8<-- [end:around]

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String word = in.next();
        int[] count = Arrays.copyOf(countLetters(word), 4);
        System.out.println(Arrays.toString(count));
        System.out.println(runLengths(word));
        System.out.println(toMinutes(in.next()));
        System.out.println(clean(in.next()));
        int[][] grid = {{1, 2, 3}, {4, 5, 6}};
        System.out.println(sumAround(grid, in.nextInt(), in.nextInt()));
        int[] lengths = runLengths(word).stream().mapToInt(x -> x).toArray();
        shiftRight(lengths);
        System.out.println(Arrays.toString(lengths));
    }
}
