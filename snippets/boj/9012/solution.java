// 괄호: 짝을 기다리는 여는 괄호를 스택에 쌓는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;

public class Main {
    // --8<-- [start:is_balanced]
    static boolean isBalanced(String text) {
        // 아직 닫히지 않은 (의 위치
        Deque<Integer> stack = new ArrayDeque<>();
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '(') {
                // --8<-- [start:open]
                stack.push(i);
                // --8<-- [end:open]
            } else if (!stack.isEmpty()) {
                // 나중에 연 것부터 닫힌다.
                // --8<-- [start:close]
                stack.pop();
                // --8<-- [end:close]
            } else {
                // 뒤에 오는 (는 짝이 못 된다.
                // --8<-- [start:unmatched]
                return false;
                // --8<-- [end:unmatched]
            }
        }
        // --8<-- [start:finish]
        return stack.isEmpty();
        // --8<-- [end:finish]
    }
    // --8<-- [end:is_balanced]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine());
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < t; i++) {
            sb.append(isBalanced(br.readLine()) ? "YES\n" : "NO\n");
        }
        System.out.print(sb);
    }
}
