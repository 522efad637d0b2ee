// 둘째 호출도 src에서 출발한다.
import java.util.Scanner;

public class Main {
    static StringBuilder moves = new StringBuilder();

    static void move(int k, int src, int dst) {
        if (k == 0) return;
        int spare = 6 - src - dst;
        move(k - 1, src, spare);
        moves.append(src).append(' ').append(dst).append('\n');
        move(k - 1, src, dst);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        move(n, 1, 3);
        System.out.println((1 << n) - 1);
        System.out.print(moves);
    }
}
