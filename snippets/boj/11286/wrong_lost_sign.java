// 절댓값만 넣어서 부호를 잃는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.PriorityQueue;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        PriorityQueue<Integer> heap = new PriorityQueue<>((a, b) -> {
            if (Math.abs(a) != Math.abs(b)) {
                return Integer.compare(Math.abs(a), Math.abs(b));
            }
            return Integer.compare(a, b);
        });

        int n = Integer.parseInt(br.readLine());
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) {
            int x = Integer.parseInt(br.readLine());
            if (x != 0) {
                heap.add(Math.abs(x));
            } else if (!heap.isEmpty()) {
                sb.append(heap.poll()).append('\n');
            } else {
                sb.append(0).append('\n');
            }
        }
        System.out.print(sb);
    }
}
