// 길이만 기준으로 정렬한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        String[] words = new String[n];
        for (int i = 0; i < n; i++) {
            words[i] = br.readLine();
        }
        Arrays.sort(words, (a, b) -> Integer.compare(a.length(), b.length()));
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < n; i++) {
            if (i == 0 || !words[i].equals(words[i - 1])) {
                out.append(words[i]).append('\n');
            }
        }
        System.out.print(out);
    }
}
