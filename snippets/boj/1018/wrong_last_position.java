// 마지막 시작 위치를 빠뜨린다.
import java.util.Scanner;

public class Main {
    static int repaint(String[] board, int top, int left) {
        int count = 0;
        for (int r = 0; r < 8; r++) {
            for (int c = 0; c < 8; c++) {
                char wanted = (r + c) % 2 == 0 ? 'W' : 'B';
                if (board[top + r].charAt(left + c) != wanted) {
                    count++;
                }
            }
        }
        return Math.min(count, 64 - count);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        String[] board = new String[n];
        for (int r = 0; r < n; r++) {
            board[r] = sc.next();
        }
        int best = 64;
        for (int top = 0; top < n - 8; top++) {
            for (int left = 0; left < m - 8; left++) {
                best = Math.min(best, repaint(board, top, left));
            }
        }
        System.out.println(best);
    }
}
