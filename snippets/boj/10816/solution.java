import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        Map<Integer, Integer> count = new HashMap<>();
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < n; i++) {
            int card = Integer.parseInt(st.nextToken());
            // --8<-- [start:add]
            // 처음 보는 수는 0장에서 시작한다.
            count.put(card, count.getOrDefault(card, 0) + 1);
            // --8<-- [end:add]
        }
        int m = Integer.parseInt(br.readLine());
        st = new StringTokenizer(br.readLine());
        // 답이 50만 개라 모아서 한 번에 출력한다.
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < m; i++) {
            int x = Integer.parseInt(st.nextToken());
            // --8<-- [start:ask]
            out.append(count.getOrDefault(x, 0)).append(' ');
            // --8<-- [end:ask]
        }
        System.out.println(out);
    }
}
