// 두 힙의 크기만 맞추고 대소 관계는 지키지 않는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Collections;
import java.util.PriorityQueue;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        PriorityQueue<Integer> low =
            new PriorityQueue<>(Collections.reverseOrder());
        PriorityQueue<Integer> high = new PriorityQueue<>();

        int n = Integer.parseInt(br.readLine());
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) {
            int x = Integer.parseInt(br.readLine());
            if (low.size() == high.size()) {
                int moved = x;
                low.add(moved);
            } else {
                int moved = x;
                high.add(moved);
            }
            sb.append(low.peek()).append('\n');
        }
        System.out.print(sb);
    }
}
