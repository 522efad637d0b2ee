// 트리: 간선 하나를 끊고 루트에서 닿는 리프 노드를 센다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:build]
    static List<List<Integer>> buildChildren(int[] parents, int cut) {
        int n = parents.length;
        List<List<Integer>> children = new ArrayList<>();
        for (int node = 0; node < n; node++) children.add(new ArrayList<>());
        for (int node = 0; node < n; node++) {
            int parent = parents[node];
            // --8<-- [start:link]
            // cut만 빼면 그 자손에도 닿을 수 없다.
            if (parent != -1 && node != cut) children.get(parent).add(node);
            // --8<-- [end:link]
        }
        return children;
    }
    // --8<-- [end:build]

    // --8<-- [start:count]
    // --8<-- [start:count_leaves]
    static int countLeaves(List<List<Integer>> children, int node) {
        if (children.get(node).isEmpty()) return 1;
        int total = 0;
        for (int child : children.get(node)) {
            total += countLeaves(children, child);
        }
        return total;
    }
    // --8<-- [end:count_leaves]
    // --8<-- [end:count]

    // --8<-- [start:solve]
    static int solve(int[] parents, int cut) {
        int root = 0;
        while (parents[root] != -1) root++;
        // 루트에는 끊을 간선이 없어 따로 다룬다.
        if (cut == root) return 0;
        return countLeaves(buildChildren(parents, cut), root);
    }
    // --8<-- [end:solve]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int[] parents = new int[n];
        for (int node = 0; node < n; node++) {
            parents[node] = Integer.parseInt(st.nextToken());
        }
        int cut = Integer.parseInt(br.readLine());
        System.out.println(solve(parents, cut));
    }
}
