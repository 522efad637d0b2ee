import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int[] values = new int[n];
        for (int i = 0; i < n; i++) {
            values[i] = Integer.parseInt(st.nextToken());
        }
        // --8<-- [start:sort]
        // 같은 값은 한 번만 세므로 중복을 없앤다.
        Set<Integer> distinct = new HashSet<>();
        for (int value : values) {
            distinct.add(value);
        }
        List<Integer> ordered = new ArrayList<>(distinct);
        Collections.sort(ordered);
        // --8<-- [end:sort]
        // --8<-- [start:rank]
        // 값으로 인덱스를 바로 찾도록 저장해 둔다.
        Map<Integer, Integer> rank = new HashMap<>();
        for (int i = 0; i < ordered.size(); i++) {
            rank.put(ordered.get(i), i);
        }
        // --8<-- [end:rank]
        StringBuilder out = new StringBuilder();
        for (int value : values) {
            // --8<-- [start:replace]
            out.append(rank.get(value)).append(' ');
            // --8<-- [end:replace]
        }
        System.out.println(out);
    }
}
