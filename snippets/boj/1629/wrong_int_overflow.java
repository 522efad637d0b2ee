// 곱을 int로 계산한다.
import java.util.Scanner;

public class Main {
    static int power(int a, int b, int c) {
        if (b == 1) return a % c;
        int half = power(a, b / 2, c);
        int result = half * half % c;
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
