// 끼워 넣은 0번 칸까지 구간을 넓힌다.
import java.util.Scanner;

public class Main {
    static void toggleMultiples(int[] state, int n, int x) {
        for (int i = x; i <= n; i += x) {
            state[i] = 1 - state[i];
        }
    }

    static void toggleSymmetric(int[] state, int n, int x) {
        int left = x;
        int right = x;
        while (left > 0 && right < n) {
            if (state[left - 1] != state[right + 1]) {
                break;
            }
            left--;
            right++;
        }
        for (int i = left; i <= right; i++) {
            state[i] = 1 - state[i];
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[] state = new int[n + 1];
        for (int i = 1; i <= n; i++) {
            state[i] = sc.nextInt();
        }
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
            out.append(state[i]).append(i % 20 == 0 || i == n ? '\n' : ' ');
        }
        System.out.print(out);
    }
}
