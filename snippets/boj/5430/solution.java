// AC: 배열을 뒤집는 대신 어느 쪽이 앞인지만 기억한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    static String run(String commands, Deque<Integer> items) {
        // 참이면 덱의 오른쪽 끝이 배열의 앞이다.
        // --8<-- [start:begin]
        boolean flipped = false;
        // --8<-- [end:begin]
        for (char command : commands.toCharArray()) {
            if (command == 'R') {
                // --8<-- [start:flip]
                flipped = !flipped;
                // --8<-- [end:flip]
            } else if (items.isEmpty()) {
                // --8<-- [start:error]
                return "error";
                // --8<-- [end:error]
            } else if (flipped) {
                // --8<-- [start:right]
                items.pollLast();
                // --8<-- [end:right]
            } else {
                // --8<-- [start:left]
                items.pollFirst();
                // --8<-- [end:left]
            }
        }
        // --8<-- [start:output]
        // 지금 앞인 쪽에서부터 꺼내며 잇는다.
        StringBuilder sb = new StringBuilder("[");
        while (!items.isEmpty()) {
            sb.append(flipped ? items.pollLast() : items.pollFirst());
            if (!items.isEmpty()) {
                sb.append(',');
            }
        }
        return sb.append(']').toString();
        // --8<-- [end:output]
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine());
        while (t-- > 0) {
            String commands = br.readLine();
            int n = Integer.parseInt(br.readLine());
            // 대괄호와 쉼표를 모두 구분자로 삼으면 수만 남는다.
            StringTokenizer st = new StringTokenizer(br.readLine(), "[],");
            Deque<Integer> items = new ArrayDeque<>();
            for (int i = 0; i < n; i++) {
                items.offerLast(Integer.parseInt(st.nextToken()));
            }
            System.out.println(run(commands, items));
        }
    }
}
