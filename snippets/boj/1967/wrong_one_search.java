// 루트에서 가장 먼 거리를 답으로 삼는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static List<List<int[]>> graph = new ArrayList<>();

    static int[] distances(int start) {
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
            graph.get(child).add(new int[] {parent, length});
        }
        int[] dist = distances(1);
        System.out.println(dist[farthest(dist)]);
    }
}
