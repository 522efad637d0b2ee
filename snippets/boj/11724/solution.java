// 연결 요소의 개수: DFS를 새로 시작한 횟수를 센다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static List<List<Integer>> graph = new ArrayList<>();
    static boolean[] visited;

    static void dfs(int v) {
        visited[v] = true;
        for (int w : graph.get(v)) {
            if (!visited[w]) dfs(w);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        for (int v = 0; v <= n; v++) graph.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            graph.get(a).add(b);
            graph.get(b).add(a);
        }
        // --8<-- [start:count]
        visited = new boolean[n + 1];
        int count = 0;
        for (int start = 1; start <= n; start++) {
            // --8<-- [start:try]
            // 앞선 탐색이 닿지 못했다면 새 연결 요소다.
            if (!visited[start]) {
                dfs(start);
                count++;
            }
            // --8<-- [end:try]
        }
        System.out.println(count);
        // --8<-- [end:count]
    }
}
