// 요세푸스 문제: K - 1명을 큐의 뒤로 보내고 다음 사람을 꺼낸다.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        // 맨 앞이 다음에 셀 사람이다.
        // --8<-- [start:line]
        Queue<Integer> queue = new ArrayDeque<>();
        for (int person = 1; person <= n; person++) {
            queue.offer(person);
        }
        // --8<-- [end:line]
        StringBuilder sb = new StringBuilder("<");
        while (!queue.isEmpty()) {
            // 세기만 하고 지나간 사람은 한 바퀴 뒤에 다시 센다.
            // --8<-- [start:skip]
            for (int i = 0; i < k - 1; i++) {
                queue.offer(queue.poll());
            }
            // --8<-- [end:skip]
            // --8<-- [start:leave]
            sb.append(queue.poll());
            // --8<-- [end:leave]
            // 마지막 사람 뒤에는 쉼표가 없다.
            sb.append(queue.isEmpty() ? ">" : ", ");
        }
        System.out.println(sb);
    }
}
