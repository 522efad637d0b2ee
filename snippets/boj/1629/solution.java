// 곱셈: 지수가 절반인 거듭제곱을 한 번 구해서 제곱한다.
import java.util.Scanner;

public class Main {
    // --8<-- [start:power]
    // 두 수의 곱이 int를 넘으므로 long으로 계산한다.
    static long power(long a, long b, long c) {
        // a가 c 이상일 수 있다.
        // --8<-- [start:base]
        if (b == 1) return a % c;
        // --8<-- [end:base]
        // --8<-- [start:ask]
        long half = power(a, b / 2, c);
        // --8<-- [end:ask]
        // --8<-- [start:square]
        long result = half * half % c;
        // 세 수의 곱은 long도 넘으므로 나머지에 곱한다.
        if (b % 2 == 1) result = result * a % c;
        // --8<-- [end:square]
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
