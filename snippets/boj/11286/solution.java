// 절댓값 힙: 절댓값, 원래 값의 순서로 비교하는 우선순위 큐를 쓴다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.PriorityQueue;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        // --8<-- [start:process]
        // 결과가 음수이면 a가 b보다 먼저 나온다.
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
                // --8<-- [start:push]
                heap.add(x);
                // --8<-- [end:push]
            } else if (!heap.isEmpty()) {
                // --8<-- [start:pop]
                sb.append(heap.poll()).append('\n');
                // --8<-- [end:pop]
            } else {
                // --8<-- [start:empty]
                sb.append(0).append('\n');
                // --8<-- [end:empty]
            }
        }
        // --8<-- [end:process]
        System.out.print(sb);
    }
}
