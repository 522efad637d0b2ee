// 트리의 부모 찾기: 루트에서 내려가며 어디서 왔는지 저장한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        List<List<Integer>> graph = new ArrayList<>();
        for (int v = 0; v <= n; v++) graph.add(new ArrayList<>());
        for (int i = 0; i < n - 1; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            // 어느 쪽이 부모인지는 아직 모른다.
            graph.get(a).add(b);
            graph.get(b).add(a);
        }

        // --8<-- [start:find]
        // 루트의 부모는 없는 번호인 0으로 남는다.
        int[] parent = new int[n + 1];
        ArrayDeque<Integer> stack = new ArrayDeque<>();
        stack.push(1);
        while (!stack.isEmpty()) {
            // --8<-- [start:visit]
            int v = stack.pop();
            for (int w : graph.get(v)) {
                // 부모가 아닌 이웃은 모두 자식이다.
                if (w != parent[v]) {
                    parent[w] = v;
                    stack.push(w);
                }
            }
            // --8<-- [end:visit]
        }
        // --8<-- [end:find]

        StringBuilder sb = new StringBuilder();
        for (int v = 2; v <= n; v++) sb.append(parent[v]).append('\n');
        System.out.print(sb);
    }
}
