// 하노이 탑: 위의 원판을 치우고, 맨 아래를 옮기고, 다시 얹는다.
import java.util.Scanner;

public class Main {
    // 출력이 100만 줄까지 나오므로 모아서 한 번에 쓴다.
    static StringBuilder moves = new StringBuilder();

    // --8<-- [start:move]
    static void move(int k, int src, int dst) {
        if (k == 0) return;
        // 기둥 번호의 합은 1 + 2 + 3이다.
        int spare = 6 - src - dst;
        // --8<-- [start:clear]
        move(k - 1, src, spare);
        // --8<-- [end:clear]
        // --8<-- [start:largest]
        moves.append(src).append(' ').append(dst).append('\n');
        // --8<-- [end:largest]
        // --8<-- [start:restack]
        move(k - 1, spare, dst);
        // --8<-- [end:restack]
    }
    // --8<-- [end:move]

    // --8<-- [start:main]
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        move(n, 1, 3);
        // 1 << n은 2의 n제곱이다.
        System.out.println((1 << n) - 1);
        System.out.print(moves);
    }
    // --8<-- [end:main]
}
