// 트리의 지름: 가장 먼 노드에서 다시 가장 먼 노드를 찾는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:distances]
    // graph.get(v)는 {이웃, 간선의 길이}의 목록이다.
    static List<List<int[]>> graph = new ArrayList<>();

    static int[] distances(int start) {
        // -1은 아직 방문하지 않았다는 뜻이다.
        int[] dist = new int[graph.size()];
        Arrays.fill(dist, -1);
        dist[start] = 0;
        ArrayDeque<Integer> stack = new ArrayDeque<>();
        stack.push(start);
        while (!stack.isEmpty()) {
            int v = stack.pop();
            for (int[] edge : graph.get(v)) {
                int w = edge[0];
                if (dist[w] == -1) {
                    dist[w] = dist[v] + edge[1];
                    stack.push(w);
                }
            }
        }
        return dist;
    }
    // --8<-- [end:distances]

    static int farthest(int[] dist) {
        int far = 1;
        for (int v = 2; v < dist.length; v++) {
            if (dist[v] > dist[far]) far = v;
        }
        return far;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        for (int v = 0; v <= n; v++) graph.add(new ArrayList<>());
        for (int i = 0; i < n - 1; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int parent = Integer.parseInt(st.nextToken());
            int child = Integer.parseInt(st.nextToken());
            int length = Integer.parseInt(st.nextToken());
            graph.get(parent).add(new int[] {child, length});
            // 둘째 탐색은 부모 쪽으로도 올라간다.
            graph.get(child).add(new int[] {parent, length});
        }
        // --8<-- [start:twice]
        // --8<-- [start:first]
        int[] dist = distances(1);
        // --8<-- [end:first]
        // --8<-- [start:far]
        // 가장 먼 노드는 지름의 한쪽 끝이다.
        int far = farthest(dist);
        // --8<-- [end:far]
        // --8<-- [start:second]
        dist = distances(far);
        // --8<-- [end:second]
        // --8<-- [start:answer]
        System.out.println(dist[farthest(dist)]);
        // --8<-- [end:answer]
        // --8<-- [end:twice]
    }
}
