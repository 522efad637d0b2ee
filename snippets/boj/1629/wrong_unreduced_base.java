// 지수가 1이면 a를 그대로 돌려준다.
import java.util.Scanner;

public class Main {
    static long power(long a, long b, long c) {
        if (b == 1) return a;
        long half = power(a, b / 2, c);
        long result = half * half % c;
        if (b % 2 == 1) result = result * a % c;
        return result;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int a = sc.nextInt();
        int b = sc.nextInt();
        int c = sc.nextInt();
        System.out.println(power(a, b, c));
    }
}
