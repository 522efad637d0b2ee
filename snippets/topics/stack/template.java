// 스택: 지우기, 짝 맞추기, 단조 스택.
import java.util.*;

public class Main {
    // --8<-- [start:typed]
    // <가 백스페이스일 때 화면에 남는 글.
    static String typed(String keys) {
        Deque<Character> stack = new ArrayDeque<>();
        for (char key : keys.toCharArray()) {
            // --8<-- [start:press]
            if (key != '<') {
                stack.push(key);
            } else if (!stack.isEmpty()) {
                stack.pop();
            }
            // --8<-- [end:press]
        }
        // 맨 위부터 나오므로 다 꺼낸 뒤에 뒤집는다.
        StringBuilder text = new StringBuilder();
        while (!stack.isEmpty()) text.append(stack.pop());
        return text.reverse().toString();
    }
    // --8<-- [end:typed]

    // --8<-- [start:is_nested]
    static boolean isNested(String text) {
        // 앞으로 나와야 할 닫는 괄호
        Deque<Character> stack = new ArrayDeque<>();
        for (char c : text.toCharArray()) {
            // --8<-- [start:read]
            if (c == '(') stack.push(')');
            else if (c == '[') stack.push(']');
            else if (c == '{') stack.push('}');
            else if (c == ')' || c == ']' || c == '}') {
                if (stack.isEmpty() || stack.peek() != c) return false;
                stack.pop();
            }
            // --8<-- [end:read]
        }
        return stack.isEmpty();
    }
    // --8<-- [end:is_nested]

    // --8<-- [start:prev_smaller]
    // 왼쪽의 가장 가까운 더 작은 수의 위치.
    static int[] prevSmaller(int[] a) {
        int[] found = new int[a.length];
        Deque<Integer> stack = new ArrayDeque<>();
        for (int i = 0; i < a.length; i++) {
            // --8<-- [start:visit]
            int x = a[i];
            // x에 가려진 수는 다시 답이 못 된다.
            while (!stack.isEmpty() && a[stack.peek()] >= x) {
                stack.pop();
            }
            found[i] = stack.isEmpty() ? -1 : stack.peek();
            stack.push(i);
            // --8<-- [end:visit]
        }
        return found;
    }
    // --8<-- [end:prev_smaller]

    static int[] readInts(Scanner in) {
        String[] words = in.nextLine().split(" ");
        int[] a = new int[words.length];
        for (int i = 0; i < a.length; i++) {
            a[i] = Integer.parseInt(words[i]);
        }
        return a;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(typed(in.nextLine()));
        for (String text : in.nextLine().split(" ")) {
            System.out.println(isNested(text) ? 1 : 0);
        }
        System.out.println(Arrays.toString(prevSmaller(readInts(in))));
    }
}
