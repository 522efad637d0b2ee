// 맨 위를 확인하지 않고 꺼낸다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;

public class Main {
    static String operations(int[] sequence) {
        Deque<Integer> stack = new ArrayDeque<>();
        StringBuilder signs = new StringBuilder();
        int nextNumber = 1;
        for (int target : sequence) {
            while (nextNumber <= target) {
                stack.push(nextNumber);
                signs.append("+\n");
                nextNumber++;
            }
            stack.pop();
            signs.append("-\n");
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
