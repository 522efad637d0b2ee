// 값마다 리스트를 순회해 인덱스를 찾는다.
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
        Set<Integer> distinct = new HashSet<>();
        for (int value : values) {
            distinct.add(value);
        }
        List<Integer> ordered = new ArrayList<>(distinct);
        Collections.sort(ordered);
        StringBuilder out = new StringBuilder();
        for (int value : values) {
            out.append(ordered.indexOf(value)).append(' ');
        }
        System.out.println(out);
    }
}
