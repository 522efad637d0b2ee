// 스택 수열: 꺼낼 수가 들어갈 때까지 넣고, 맨 위를 확인한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;

public class Main {
    static String operations(int[] sequence) {
        Deque<Integer> stack = new ArrayDeque<>();
        // 끝에 가서 NO일 수도 있으므로 출력하지 않고 모아 둔다.
        StringBuilder signs = new StringBuilder();
        int nextNumber = 1;
        for (int target : sequence) {
            // target을 아직 넣지 않았다면 target까지 넣는다.
            while (nextNumber <= target) {
                // --8<-- [start:push]
                stack.push(nextNumber);
                signs.append("+\n");
                nextNumber++;
                // --8<-- [end:push]
            }
            // target이 int여서 !=가 값을 비교한다.
            if (stack.peek() != target) {
                // --8<-- [start:blocked]
                return "NO\n";
                // --8<-- [end:blocked]
            }
            // --8<-- [start:pop]
            stack.pop();
            signs.append("-\n");
            // --8<-- [end:pop]
        }
        return signs.toString();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int[] sequence = new int[n];
        for (int i = 0; i < n; i++) {
            sequence[i] = Integer.parseInt(br.readLine());
        }
        System.out.print(operations(sequence));
    }
}
