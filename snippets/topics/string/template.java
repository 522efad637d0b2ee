// KMP: 실패 함수 하나로 등장 위치와 주기를 구한다.
import java.util.*;

public class Main {
    // --8<-- [start:table]
    static int[] failureTable(String s) {
        int[] fail = new int[s.length()];
        int k = 0;
        for (int i = 1; i < s.length(); i++) {
            // 못 늘리면 그다음으로 긴 경계를 본다.
            while (k > 0 && s.charAt(i) != s.charAt(k)) {
                // --8<-- [start:shrink]
                k = fail[k - 1];
                // --8<-- [end:shrink]
            }
            // --8<-- [start:record]
            if (s.charAt(i) == s.charAt(k)) k++;
            fail[i] = k;
            // --8<-- [end:record]
        }
        return fail;
    }
    // --8<-- [end:table]

    // --8<-- [start:find_all]
    // word는 비어 있지 않다. 위치는 0부터다.
    static List<Integer> findAll(String text, String word) {
        int m = word.length();
        int[] fail = failureTable(word);
        List<Integer> starts = new ArrayList<>();
        int k = 0;
        for (int i = 0; i < text.length(); i++) {
            while (k > 0 && text.charAt(i) != word.charAt(k)) k = fail[k - 1];
            if (text.charAt(i) == word.charAt(k)) k++;
            if (k == m) {
                starts.add(i - m + 1);
                // 다음 등장이 이번 것과 겹칠 수 있다.
                k = fail[m - 1];
            }
        }
        return starts;
    }
    // --8<-- [end:find_all]

    // --8<-- [start:periods]
    // 비어 있지 않은 s의 주기. 짧은 것부터다.
    static List<Integer> periods(String s) {
        int[] fail = failureTable(s);
        List<Integer> found = new ArrayList<>();
        int k = s.length();
        while (k > 0) {
            // --8<-- [start:border]
            k = fail[k - 1];
            found.add(s.length() - k);
            // --8<-- [end:border]
        }
        return found;
    }
    // --8<-- [end:periods]

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String word = in.next();
        System.out.println(periods(word));
        while (in.hasNext()) System.out.println(findAll(in.next(), word));
    }
}
