// 곱셈: 지수를 2의 거듭제곱의 합으로 쪼갠다.
import java.util.Scanner;

public class Main {
    // --8<-- [start:power]
    static long power(long a, long b, long c) {
        long result = 1;
        long square = a % c;
        for (int i = 0; (b >> i) > 0; i++) {
            // --8<-- [start:take]
            // square는 a의 2^i제곱의 나머지다.
            if ((b >> i & 1) == 1) result = result * square % c;
            // --8<-- [end:take]
            square = square * square % c;
        }
        return result;
    }
    // --8<-- [end:power]

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int a = sc.nextInt();
        int b = sc.nextInt();
        int c = sc.nextInt();
        System.out.println(power(a, b, c));
    }
}
