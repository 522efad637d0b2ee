// 마지막에 꺼낸 선행 건물만 기다린다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static int solve(BufferedReader br) throws IOException {
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        int[] cost = new int[n + 1];
        st = new StringTokenizer(br.readLine());
        for (int v = 1; v <= n; v++) {
            cost[v] = Integer.parseInt(st.nextToken());
        }
        List<List<Integer>> graph = new ArrayList<>();
        for (int i = 0; i <= n; i++) {
            graph.add(new ArrayList<>());
        }
        int[] indegree = new int[n + 1];
        for (int i = 0; i < k; i++) {
            st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            graph.get(x).add(y);
            indegree[y]++;
        }
        int w = Integer.parseInt(br.readLine());

        int[] start = new int[n + 1];
        int[] finish = new int[n + 1];
        Queue<Integer> ready = new ArrayDeque<>();
        for (int v = 1; v <= n; v++) {
            if (indegree[v] == 0) {
                ready.add(v);
            }
        }
        while (!ready.isEmpty()) {
            int u = ready.poll();
            finish[u] = start[u] + cost[u];
            for (int v : graph.get(u)) {
                start[v] = finish[u];
                indegree[v]--;
                if (indegree[v] == 0) {
                    ready.add(v);
                }
            }
        }
        return finish[w];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine());
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < t; i++) {
            sb.append(solve(br)).append('\n');
        }
        System.out.print(sb);
    }
}
