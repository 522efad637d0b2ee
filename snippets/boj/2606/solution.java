// 바이러스: 1번에서 DFS를 하고 방문한 정점을 센다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static List<List<Integer>> graph = new ArrayList<>();
    static boolean[] visited;

    // --8<-- [start:dfs]
    static void dfs(int v) {
        // --8<-- [start:mark]
        // 이웃이 v로 되돌아오기 전에 표시한다.
        visited[v] = true;
        // --8<-- [end:mark]
        for (int w : graph.get(v)) {
            if (!visited[w]) dfs(w);
        }
    }
    // --8<-- [end:dfs]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int m = Integer.parseInt(br.readLine());
        // 번호가 1부터라서 빈 목록을 n + 1개 만든다.
        for (int v = 0; v <= n; v++) graph.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            // 바이러스는 어느 쪽으로든 건너간다.
            graph.get(a).add(b);
            graph.get(b).add(a);
        }
        visited = new boolean[n + 1];
        dfs(1);
        // --8<-- [start:count]
        // 1번은 빼고 2번부터 센다.
        int count = 0;
        for (int v = 2; v <= n; v++) {
            if (visited[v]) count++;
        }
        System.out.println(count);
        // --8<-- [end:count]
    }
}
