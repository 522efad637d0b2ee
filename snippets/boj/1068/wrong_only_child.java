// 지운 노드를 자식 목록에 둔 채 탐색에서만 건너뛴다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static List<List<Integer>> buildChildren(int[] parents) {
        int n = parents.length;
        List<List<Integer>> children = new ArrayList<>();
        for (int node = 0; node < n; node++) children.add(new ArrayList<>());
        for (int node = 0; node < n; node++) {
            int parent = parents[node];
            if (parent != -1) children.get(parent).add(node);
        }
        return children;
    }

    static int countLeaves(List<List<Integer>> children, int node, int cut) {
        if (children.get(node).isEmpty()) return 1;
        int total = 0;
        for (int child : children.get(node)) {
            if (child != cut) total += countLeaves(children, child, cut);
        }
        return total;
    }

    static int solve(int[] parents, int cut) {
        int root = 0;
        while (parents[root] != -1) root++;
        if (cut == root) return 0;
        return countLeaves(buildChildren(parents), root, cut);
    }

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
