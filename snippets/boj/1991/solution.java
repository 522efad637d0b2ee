// 트리 순회: 자기 글자를 앞, 가운데, 뒤 어디에 놓는지만 다르다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;

public class Main {
    // --8<-- [start:orders]
    // 노드의 이름으로 {왼쪽 자식, 오른쪽 자식}을 찾는다.
    static Map<String, String[]> tree = new HashMap<>();

    static String preorder(String node) {
        if (node.equals(".")) return "";
        String[] child = tree.get(node);
        return node + preorder(child[0]) + preorder(child[1]);
    }

    // --8<-- [start:inorder]
    static String inorder(String node) {
        if (node.equals(".")) return "";
        String[] child = tree.get(node);
        return inorder(child[0]) + node + inorder(child[1]);
    }
    // --8<-- [end:inorder]

    static String postorder(String node) {
        if (node.equals(".")) return "";
        String[] child = tree.get(node);
        return postorder(child[0]) + postorder(child[1]) + node;
    }
    // --8<-- [end:orders]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        for (int i = 0; i < n; i++) {
            String[] words = br.readLine().split(" ");
            tree.put(words[0], new String[] {words[1], words[2]});
        }
        System.out.println(preorder("A"));
        System.out.println(inorder("A"));
        System.out.println(postorder("A"));
    }
}
