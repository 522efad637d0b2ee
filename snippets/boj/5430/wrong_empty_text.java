// 빈 배열도 쉼표로 나눈다.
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
            String line = br.readLine();
            String inside = line.substring(1, line.length() - 1);
            Deque<Integer> items = new ArrayDeque<>();
            for (String number : inside.split(",")) {
                items.offerLast(Integer.parseInt(number));
            }
            System.out.println(run(commands, items));
        }
    }
}
