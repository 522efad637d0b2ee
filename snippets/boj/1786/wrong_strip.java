// 읽은 줄의 양 끝 공백을 지운다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

public class Main {
    static int[] failureTable(String pattern) {
        int[] fail = new int[pattern.length()];
        int k = 0;
        for (int i = 1; i < pattern.length(); i++) {
            while (k > 0 && pattern.charAt(i) != pattern.charAt(k)) {
                k = fail[k - 1];
            }
            if (pattern.charAt(i) == pattern.charAt(k)) {
                k++;
            }
            fail[i] = k;
        }
        return fail;
    }

    static List<Integer> search(String text, String pattern) {
        int[] fail = failureTable(pattern);
        int m = pattern.length();
        List<Integer> starts = new ArrayList<>();
        int k = 0;
        for (int i = 0; i < text.length(); i++) {
            while (k > 0 && text.charAt(i) != pattern.charAt(k)) {
                k = fail[k - 1];
            }
            if (text.charAt(i) == pattern.charAt(k)) {
                k++;
            }
            if (k == m) {
                starts.add(i - m + 2);
                k = fail[m - 1];
            }
        }
        return starts;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        String text = br.readLine().trim();
        String pattern = br.readLine().trim();
        List<Integer> starts = search(text, pattern);
        StringBuilder out = new StringBuilder();
        for (int start : starts) {
            out.append(start).append(' ');
        }
        System.out.println(starts.size());
        System.out.println(out);
    }
}
