// 호제법이 바꿔 놓은 a와 b로 최소공배수를 구한다.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int a = sc.nextInt();
        int b = sc.nextInt();
        while (b != 0) {
            int rest = a % b;
            a = b;
            b = rest;
        }
        int g = a;
        System.out.println(g);
        System.out.println(a / g * b);
    }
}
