import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

public class Main {
    // --8<-- [start:table]
    static int[] failureTable(String pattern) {
        int[] fail = new int[pattern.length()];
        int k = 0;
        // 자기 자신은 경계가 아니므로 1부터 본다.
        for (int i = 1; i < pattern.length(); i++) {
            while (k > 0 && pattern.charAt(i) != pattern.charAt(k)) {
                // --8<-- [start:shrink]
                k = fail[k - 1];
                // --8<-- [end:shrink]
            }
            // --8<-- [start:record]
            if (pattern.charAt(i) == pattern.charAt(k)) {
                k++;
            }
            fail[i] = k;
            // --8<-- [end:record]
        }
        return fail;
    }
    // --8<-- [end:table]

    // --8<-- [start:search]
    static List<Integer> search(String text, String pattern) {
        int[] fail = failureTable(pattern);
        int m = pattern.length();
        List<Integer> starts = new ArrayList<>();
        int k = 0;
        for (int i = 0; i < text.length(); i++) {
            while (k > 0 && text.charAt(i) != pattern.charAt(k)) {
                // --8<-- [start:slide]
                k = fail[k - 1];
                // --8<-- [end:slide]
            }
            // --8<-- [start:extend]
            if (text.charAt(i) == pattern.charAt(k)) {
                k++;
            }
            // --8<-- [end:extend]
            if (k == m) {
                // --8<-- [start:found]
                // 0부터 세면 i - m + 1에서 시작한다.
                starts.add(i - m + 2);
                // 다음 등장이 이번 것과 겹칠 수 있다.
                k = fail[m - 1];
                // --8<-- [end:found]
            }
        }
        return starts;
    }
    // --8<-- [end:search]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        // 공백도 글자이므로 trim()을 부르지 않는다.
        String text = br.readLine();
        String pattern = br.readLine();
        List<Integer> starts = search(text, pattern);
        StringBuilder out = new StringBuilder();
        for (int start : starts) {
            out.append(start).append(' ');
        }
        System.out.println(starts.size());
        System.out.println(out);
    }
}
