// 간선에서 먼저 나온 노드를 부모로 여긴다.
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
            graph.get(a).add(b);
        }

        int[] parent = new int[n + 1];
        ArrayDeque<Integer> stack = new ArrayDeque<>();
        stack.push(1);
        while (!stack.isEmpty()) {
            int v = stack.pop();
            for (int w : graph.get(v)) {
                if (w != parent[v]) {
                    parent[w] = v;
                    stack.push(w);
                }
            }
        }

        StringBuilder sb = new StringBuilder();
        for (int v = 2; v <= n; v++) sb.append(parent[v]).append('\n');
        System.out.print(sb);
    }
}
