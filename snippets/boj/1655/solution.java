// 가운데를 말해요: 작은 절반과 큰 절반을 힙 둘에 나눠 담는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Collections;
import java.util.PriorityQueue;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        // --8<-- [start:medians]
        // 비교 순서를 뒤집으면 최대 힙이 된다.
        PriorityQueue<Integer> low =
            new PriorityQueue<>(Collections.reverseOrder());
        PriorityQueue<Integer> high = new PriorityQueue<>();

        int n = Integer.parseInt(br.readLine());
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) {
            int x = Integer.parseInt(br.readLine());
            if (low.size() == high.size()) {
                // --8<-- [start:to_low]
                // low가 늘어날 차례: high를 거친다.
                high.add(x);
                int moved = high.poll();
                low.add(moved);
                // --8<-- [end:to_low]
            } else {
                // --8<-- [start:to_high]
                // high가 늘어날 차례: low를 거친다.
                low.add(x);
                int moved = low.poll();
                high.add(moved);
                // --8<-- [end:to_high]
            }
            sb.append(low.peek()).append('\n');
        }
        // --8<-- [end:medians]
        System.out.print(sb);
    }
}
