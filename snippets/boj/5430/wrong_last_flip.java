// 출력할 때는 언제나 왼쪽부터 읽는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    static String run(String commands, Deque<Integer> items) {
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
        StringBuilder sb = new StringBuilder("[");
        while (!items.isEmpty()) {
            sb.append(items.pollFirst());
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
            StringTokenizer st = new StringTokenizer(br.readLine(), "[],");
            Deque<Integer> items = new ArrayDeque<>();
            for (int i = 0; i < n; i++) {
                items.offerLast(Integer.parseInt(st.nextToken()));
            }
            System.out.println(run(commands, items));
        }
    }
}
