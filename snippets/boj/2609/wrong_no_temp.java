// a를 덮어쓴 뒤에 나머지를 구한다.
import java.util.Scanner;

public class Main {
    static int gcd(int a, int b) {
        while (b != 0) {
            a = b;
            b = a % b;
        }
        return a;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int a = sc.nextInt();
        int b = sc.nextInt();
        int g = gcd(a, b);
        System.out.println(g);
        System.out.println(a / g * b);
    }
}
