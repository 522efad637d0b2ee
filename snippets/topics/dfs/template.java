// 그래프와 DFS: 인접 리스트, 깊이 우선 탐색, 플러드 필.
import java.util.*;

public class Main {
    // --8<-- [start:build]
    static List<List<Integer>> buildGraph(int n, int[][] edges) {
        // 번호가 1부터라서 0번 칸은 비워 둔다.
        List<List<Integer>> graph = new ArrayList<>();
        for (int v = 0; v <= n; v++) graph.add(new ArrayList<>());
        for (int[] edge : edges) {
            int a = edge[0], b = edge[1];
            graph.get(a).add(b);
            // 방향 그래프라면 이 줄을 뺀다.
            graph.get(b).add(a);
        }
        return graph;
    }
    // --8<-- [end:build]

    // --8<-- [start:dfs]
    static void dfs(List<List<Integer>> graph, boolean[] visited, int v) {
        // --8<-- [start:mark]
        visited[v] = true;
        // --8<-- [end:mark]
        // --8<-- [start:neighbors]
        for (int w : graph.get(v)) {
            if (!visited[w]) dfs(graph, visited, w);
        }
        // --8<-- [end:neighbors]
    }
    // --8<-- [end:dfs]

    // --8<-- [start:stack]
    static boolean[] reachable(List<List<Integer>> graph, int start) {
        boolean[] visited = new boolean[graph.size()];
        visited[start] = true;
        Deque<Integer> stack = new ArrayDeque<>();
        stack.push(start);
        while (!stack.isEmpty()) {
            int v = stack.pop();
            for (int w : graph.get(v)) {
                if (visited[w]) continue;
                // 넣을 때 표시해야 두 번 넣지 않는다.
                visited[w] = true;
                stack.push(w);
            }
        }
        return visited;
    }
    // --8<-- [end:stack]

    // --8<-- [start:grid]
    // 위, 아래, 왼쪽, 오른쪽
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    // (r, c)와 이어진 1을 모두 지우고 그 개수를 센다.
    static int flood(int[][] grid, int r, int c) {
        int n = grid.length, m = grid[0].length;
        // 1을 0으로 지우는 것이 방문 처리다.
        grid[r][c] = 0;
        int size = 1;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            if (grid[nr][nc] == 1) size += flood(grid, nr, nc);
        }
        return size;
    }
    // --8<-- [end:grid]

    static int[] readInts(Scanner in) {
        String[] words = in.nextLine().split(" ");
        int[] a = new int[words.length];
        for (int i = 0; i < a.length; i++) {
            a[i] = Integer.parseInt(words[i]);
        }
        return a;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] head = readInts(in);
        int n = head[0];
        int[][] edges = new int[head[1]][];
        for (int i = 0; i < edges.length; i++) edges[i] = readInts(in);
        List<List<Integer>> graph = buildGraph(n, edges);
        boolean[] visited = new boolean[n + 1];
        dfs(graph, visited, 1);
        List<Integer> found = new ArrayList<>();
        for (int v = 1; v <= n; v++) {
            if (visited[v]) found.add(v);
        }
        System.out.println(found);
        boolean same = Arrays.equals(reachable(graph, 1), visited);
        System.out.println(same ? 1 : 0);
        int[][] grid = new int[readInts(in)[0]][];
        for (int r = 0; r < grid.length; r++) grid[r] = readInts(in);
        System.out.println(flood(grid, 0, 0));
    }
}
