// 연산자 끼워넣기: 남은 개수를 세며 왼쪽 빈칸부터 채운다.
import java.util.Scanner;

public class Main {
    static int[] numbers;
    static int[] stock = new int[4];
    // 결과는 -10억 이상 10억 이하라서 반드시 갱신된다.
    static int largest = Integer.MIN_VALUE;
    static int smallest = Integer.MAX_VALUE;

    // --8<-- [start:calculate]
    static int calculate(int a, int op, int b) {
        if (op == 0) return a + b;
        if (op == 1) return a - b;
        if (op == 2) return a * b;
        // Java의 정수 나눗셈은 문제와 같이 0 쪽으로 버린다.
        return a / b;
    }
    // --8<-- [end:calculate]

    // --8<-- [start:extremes]
    // --8<-- [start:place]
    static void place(int i, int value) {
        if (i == numbers.length) {
            // --8<-- [start:record]
            largest = Math.max(largest, value);
            smallest = Math.min(smallest, value);
            return;
            // --8<-- [end:record]
        }
        for (int op = 0; op < 4; op++) {
            if (stock[op] == 0) continue;
            stock[op]--;
            place(i + 1, calculate(value, op, numbers[i]));
            // --8<-- [start:restore]
            // 다음 후보도 같은 개수에서 출발한다.
            stock[op]++;
            // --8<-- [end:restore]
        }
    }
    // --8<-- [end:place]
    // --8<-- [end:extremes]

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
