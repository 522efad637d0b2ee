// K명을 뒤로 보낸 다음에 꺼낸다.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        Queue<Integer> queue = new ArrayDeque<>();
        for (int person = 1; person <= n; person++) {
            queue.offer(person);
        }
        StringBuilder sb = new StringBuilder("<");
        while (!queue.isEmpty()) {
            for (int i = 0; i < k; i++) {
                queue.offer(queue.poll());
            }
            sb.append(queue.poll());
            sb.append(queue.isEmpty() ? ">" : ", ");
        }
        System.out.println(sb);
    }
}
