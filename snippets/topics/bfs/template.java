// 너비 우선 탐색: 거리, 경로, 격자의 최단 거리.
import java.util.*;

public class Main {
    // --8<-- [start:bfs]
    static int[] dist, parent;

    static void bfs(List<List<Integer>> graph, int[] starts) {
        dist = new int[graph.size()];
        parent = new int[graph.size()];
        Arrays.fill(dist, -1);
        Arrays.fill(parent, -1);
        // --8<-- [start:begin]
        Queue<Integer> queue = new ArrayDeque<>();
        for (int v : starts) {
            dist[v] = 0;
            queue.add(v);
        }
        // --8<-- [end:begin]
        while (!queue.isEmpty()) {
            // --8<-- [start:visit]
            int v = queue.poll();
            for (int w : graph.get(v)) {
                if (dist[w] != -1) continue;
                // 넣을 때 저장해야 한 번만 들어간다.
                dist[w] = dist[v] + 1;
                parent[w] = v;
                queue.add(w);
            }
            // --8<-- [end:visit]
        }
    }
    // --8<-- [end:bfs]

    // --8<-- [start:route]
    static List<Integer> route(int[] parent, int goal) {
        List<Integer> path = new ArrayList<>();
        // 부모가 없는 정점이 출발점이다.
        for (int v = goal; v != -1; v = parent[v]) path.add(v);
        Collections.reverse(path);
        return path;
    }
    // --8<-- [end:route]

    // --8<-- [start:grid]
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int[][] gridDistances(String[] grid, int sr, int sc) {
        int n = grid.length, m = grid[0].length();
        int[][] dist = new int[n][m];
        for (int[] row : dist) Arrays.fill(row, -1);
        dist[sr][sc] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {sr, sc});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
                if (grid[nr].charAt(nc) == '#') continue;
                if (dist[nr][nc] != -1) continue;
                dist[nr][nc] = dist[r][c] + 1;
                queue.add(new int[] {nr, nc});
            }
        }
        return dist;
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
        int n = head[0], m = head[1];
        List<List<Integer>> graph = new ArrayList<>();
        for (int v = 0; v < n; v++) graph.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            int[] edge = readInts(in);
            graph.get(edge[0]).add(edge[1]);
            graph.get(edge[1]).add(edge[0]);
        }
        bfs(graph, readInts(in));
        System.out.println(Arrays.toString(dist));
        System.out.println(route(parent, n - 1));
        for (int[] row : gridDistances(in.nextLine().split(" "), 0, 0)) {
            System.out.println(Arrays.toString(row));
        }
    }
}
