// 합이 M과 같은 경우를 버린다.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int limit = sc.nextInt();
        int[] cards = new int[n];
        for (int i = 0; i < n; i++) {
            cards[i] = sc.nextInt();
        }
        int best = 0;
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n; j++) {
                for (int k = j + 1; k < n; k++) {
                    int total = cards[i] + cards[j] + cards[k];
                    if (total < limit) {
                        best = Math.max(best, total);
                    }
                }
            }
        }
        System.out.println(best);
    }
}
