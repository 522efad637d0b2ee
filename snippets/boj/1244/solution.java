import java.util.Scanner;

public class Main {
    static void toggleMultiples(int[] state, int n, int x) {
        // --8<-- [start:multiples]
        for (int i = x; i <= n; i += x) {
            state[i] = 1 - state[i];
        }
        // --8<-- [end:multiples]
    }

    static void toggleSymmetric(int[] state, int n, int x) {
        // --8<-- [start:grow]
        int left = x;
        int right = x;
        // 양쪽에 스위치가 남아 있는지부터 본다.
        while (left > 1 && right < n) {
            if (state[left - 1] != state[right + 1]) {
                break;
            }
            left--;
            right++;
        }
        // --8<-- [end:grow]
        // --8<-- [start:flip]
        for (int i = left; i <= right; i++) {
            state[i] = 1 - state[i];
        }
        // --8<-- [end:flip]
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        // --8<-- [start:read]
        // 번호를 그대로 쓰려고 0번 칸은 비워 둔다.
        int[] state = new int[n + 1];
        for (int i = 1; i <= n; i++) {
            state[i] = sc.nextInt();
        }
        // --8<-- [end:read]
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int sex = sc.nextInt();
            int x = sc.nextInt();
            if (sex == 1) {
                toggleMultiples(state, n, x);
            } else {
                toggleSymmetric(state, n, x);
            }
        }
        StringBuilder out = new StringBuilder();
        for (int i = 1; i <= n; i++) {
            // 20개째와 마지막 스위치 뒤에서 줄을 바꾼다.
            out.append(state[i]).append(i % 20 == 0 || i == n ? '\n' : ' ');
        }
        System.out.print(out);
    }
}
