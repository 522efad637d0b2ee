// 복사한 함수 안에서 preorder를 그대로 부른다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;

public class Main {
    static Map<String, String[]> tree = new HashMap<>();

    static String preorder(String node) {
        if (node.equals(".")) return "";
        String[] child = tree.get(node);
        return node + preorder(child[0]) + preorder(child[1]);
    }

    static String inorder(String node) {
        if (node.equals(".")) return "";
        String[] child = tree.get(node);
        return preorder(child[0]) + node + preorder(child[1]);
    }

    static String postorder(String node) {
        if (node.equals(".")) return "";
        String[] child = tree.get(node);
        return preorder(child[0]) + preorder(child[1]) + node;
    }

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
