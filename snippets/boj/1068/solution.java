// 트리: 간선 하나를 끊고 루트에서 닿는 리프 노드를 센다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static List<List<Integer>> children = new ArrayList<>();

    static int countLeaves(int node) {
        if (children.get(node).isEmpty()) return 1;
        int total = 0;
        for (int child : children.get(node)) total += countLeaves(child);
        return total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int cut = Integer.parseInt(br.readLine());
        // 부모가 나중에 나올 수 있어 목록부터 모두 만든다.
        for (int node = 0; node < n; node++) children.add(new ArrayList<>());
        int root = 0;
        for (int node = 0; node < n; node++) {
            int parent = Integer.parseInt(st.nextToken());
            if (parent == -1) {
                root = node;
            } else if (node != cut) {
                // cut만 빼면 그 자손에도 닿을 수 없다.
                children.get(parent).add(node);
            }
        }
        // 루트에는 끊을 간선이 없어 따로 다룬다.
        System.out.println(cut == root ? 0 : countLeaves(root));
    }
}
