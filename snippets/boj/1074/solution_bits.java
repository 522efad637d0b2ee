// Z: r과 c의 비트를 번갈아 끼워 넣는다.
import java.util.Scanner;

public class Main {
    // --8<-- [start:interleave]
    static int interleave(int n, int r, int c) {
        int order = 0;
        for (int i = n - 1; i >= 0; i--) {
            // --8<-- [start:place]
            // 아래쪽은 2, 오른쪽은 1이라 r이 윗자리다.
            order |= (r >> i & 1) << (2 * i + 1);
            order |= (c >> i & 1) << (2 * i);
            // --8<-- [end:place]
        }
        return order;
    }
    // --8<-- [end:interleave]

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int r = sc.nextInt();
        int c = sc.nextInt();
        System.out.println(interleave(n, r, c));
    }
}
