// 트리: 루트에서 부모를 정하고, 값을 내려보내거나 모아 올린다.
import java.util.*;

public class Main {
    // --8<-- [start:hang]
    // 방문 순서와 부모 배열. 노드는 1번부터다.
    static List<Integer> order;
    static int[] parent;

    static void hang(int n, int[][] edges, int root) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int v = 0; v <= n; v++) graph.add(new ArrayList<>());
        for (int[] edge : edges) {
            graph.get(edge[0]).add(edge[1]);
            graph.get(edge[1]).add(edge[0]);
        }
        order = new ArrayList<>();
        parent = new int[n + 1];
        Deque<Integer> stack = new ArrayDeque<>();
        stack.push(root);
        while (!stack.isEmpty()) {
            int node = stack.pop();
            order.add(node);
            for (int child : graph.get(node)) {
                // 이미 지나온 이웃은 부모뿐이다.
                if (child == parent[node]) continue;
                parent[child] = node;
                stack.push(child);
            }
        }
    }
    // --8<-- [end:hang]

    // --8<-- [start:depths]
    static int[] depths(List<Integer> order, int[] parent) {
        int[] depth = new int[parent.length];
        // 맨 앞은 루트라서 부모가 없다.
        for (int i = 1; i < order.size(); i++) {
            int node = order.get(i);
            depth[node] = depth[parent[node]] + 1;
        }
        return depth;
    }
    // --8<-- [end:depths]

    // --8<-- [start:sizes]
    static int[] subtreeSizes(List<Integer> order, int[] parent) {
        // --8<-- [start:ones]
        int[] size = new int[parent.length];
        Arrays.fill(size, 1);
        // --8<-- [end:ones]
        for (int i = order.size() - 1; i > 0; i--) {
            int node = order.get(i);
            // --8<-- [start:gather]
            size[parent[node]] += size[node];
            // --8<-- [end:gather]
        }
        return size;
    }
    // --8<-- [end:sizes]

    // --8<-- [start:recursive]
    static int sizeOf(List<List<Integer>> children, int node) {
        int size = 1;
        for (int child : children.get(node)) size += sizeOf(children, child);
        return size;
    }
    // --8<-- [end:recursive]

    static void showFromOne(int[] a) {
        int[] used = Arrays.copyOfRange(a, 1, a.length);
        System.out.println(Arrays.toString(used));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] edges = new int[n - 1][];
        for (int i = 0; i < n - 1; i++) {
            edges[i] = new int[] {in.nextInt(), in.nextInt()};
        }
        hang(n, edges, 1);
        showFromOne(depths(order, parent));
        showFromOne(subtreeSizes(order, parent));
        List<List<Integer>> children = new ArrayList<>();
        for (int v = 0; v <= n; v++) children.add(new ArrayList<>());
        for (int v = 2; v <= n; v++) children.get(parent[v]).add(v);
        System.out.println(sizeOf(children, 1));
    }
}
