import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        // --8<-- [start:read]
        String[] words = new String[n];
        for (int i = 0; i < n; i++) {
            words[i] = br.readLine();
        }
        // --8<-- [end:read]
        // --8<-- [start:sort]
        // a가 앞이면 음수, 뒤면 양수, 같으면 0을 돌려준다.
        Arrays.sort(words, (a, b) -> {
            if (a.length() != b.length()) {
                return Integer.compare(a.length(), b.length());
            }
            return a.compareTo(b);
        });
        // --8<-- [end:sort]
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < n; i++) {
            // --8<-- [start:keep]
            // 같은 단어는 정렬하면 서로 붙어 있다.
            if (i == 0 || !words[i].equals(words[i - 1])) {
                out.append(words[i]).append('\n');
            }
            // --8<-- [end:keep]
        }
        System.out.print(out);
    }
}
