// 블랙잭: 세 장을 고르는 방법을 모두 확인한다.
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
        // i < j < k이면 서로 다른 세 장을 한 번씩만 고른다.
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n; j++) {
                for (int k = j + 1; k < n; k++) {
                    // --8<-- [start:check]
                    int total = cards[i] + cards[j] + cards[k];
                    if (total <= limit) {
                        best = Math.max(best, total);
                    }
                    // --8<-- [end:check]
                }
            }
        }
        System.out.println(best);
    }
}
