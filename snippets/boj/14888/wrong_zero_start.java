// 최댓값을 0에서 시작해 갱신한다.
import java.util.Scanner;

public class Main {
    static int[] numbers;
    static int[] stock = new int[4];
    static int largest = 0;
    static int smallest = Integer.MAX_VALUE;

    static int calculate(int a, int op, int b) {
        if (op == 0) return a + b;
        if (op == 1) return a - b;
        if (op == 2) return a * b;
        return a / b;
    }

    static void place(int i, int value) {
        if (i == numbers.length) {
            largest = Math.max(largest, value);
            smallest = Math.min(smallest, value);
            return;
        }
        for (int op = 0; op < 4; op++) {
            if (stock[op] == 0) continue;
            stock[op]--;
            place(i + 1, calculate(value, op, numbers[i]));
            stock[op]++;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        numbers = new int[n];
        for (int i = 0; i < n; i++) numbers[i] = sc.nextInt();
        for (int op = 0; op < 4; op++) stock[op] = sc.nextInt();
        place(1, numbers[0]);
        System.out.println(largest);
        System.out.println(smallest);
    }
}
