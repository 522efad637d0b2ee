import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        // --8<-- [start:head]
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int cut = Integer.parseInt(st.nextToken());
        // --8<-- [end:head]
        // --8<-- [start:row]
        st = new StringTokenizer(br.readLine());
        int[] scores = new int[n];
        for (int i = 0; i < n; i++) {
            scores[i] = Integer.parseInt(st.nextToken());
        }
        // --8<-- [end:row]
        String[] names = new String[n];
        for (int i = 0; i < n; i++) {
            // --8<-- [start:name]
            names[i] = br.readLine();
            // --8<-- [end:name]
        }
        // --8<-- [start:write]
        StringBuilder passed = new StringBuilder();
        for (int i = 0; i < n; i++) {
            if (scores[i] >= cut) passed.append(names[i]).append('\n');
        }
        System.out.print(passed);
        // --8<-- [end:write]
    }
}
