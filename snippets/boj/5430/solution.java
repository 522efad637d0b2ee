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
        boolean flipped = false;
        for (char command : commands.toCharArray()) {
            if (command == 'R') {
                flipped = !flipped;
            } else if (items.isEmpty()) {
                return "error";
            } else if (flipped) {
                items.pollLast();
            } else {
                items.pollFirst();
            }
        }
        // 지금 앞인 쪽에서부터 꺼내며 적는다.
        StringBuilder sb = new StringBuilder("[");
        while (!items.isEmpty()) {
            sb.append(flipped ? items.pollLast() : items.pollFirst());
            if (!items.isEmpty()) {
                sb.append(',');
            }
        }
        return sb.append(']').toString();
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
