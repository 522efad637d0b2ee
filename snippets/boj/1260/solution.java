// DFS와 BFS: 이웃을 정렬해 두고 두 방법으로 방문한다.
import java.io.*;
import java.util.*;

public class Main {
    static List<List<Integer>> graph = new ArrayList<>();
    static boolean[] visited;
    static StringBuilder out = new StringBuilder();

    // --8<-- [start:dfs]
    static void dfs(int v) {
        // --8<-- [start:enter]
        visited[v] = true;
        out.append(v).append(' ');
        // --8<-- [end:enter]
        for (int w : graph.get(v)) {
            if (!visited[w]) dfs(w);
        }
    }
    // --8<-- [end:dfs]

    // --8<-- [start:bfs]
    static void bfs(int start) {
        Queue<Integer> queue = new ArrayDeque<>();
        visited[start] = true;
        queue.add(start);
        while (!queue.isEmpty()) {
            // --8<-- [start:visit]
            int v = queue.poll();
            out.append(v).append(' ');
            for (int w : graph.get(v)) {
                if (!visited[w]) {
                    // 넣을 때 방문 처리해야 한 번만 들어간다.
                    visited[w] = true;
                    queue.add(w);
                }
            }
            // --8<-- [end:visit]
        }
    }
    // --8<-- [end:bfs]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int start = Integer.parseInt(st.nextToken());
        // --8<-- [start:graph]
        for (int v = 0; v <= n; v++) graph.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            graph.get(a).add(b);
            graph.get(b).add(a);
        }
        // 번호가 작은 이웃부터 보게 한다.
        for (List<Integer> neighbors : graph) Collections.sort(neighbors);
        // --8<-- [end:graph]

        visited = new boolean[n + 1];
        dfs(start);
        out.append('\n');

        // DFS가 남긴 표시를 버리고 새로 시작한다.
        visited = new boolean[n + 1];
        bfs(start);
        System.out.println(out);
    }
}
