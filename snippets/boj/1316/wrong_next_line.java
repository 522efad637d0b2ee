// nextInt 바로 뒤에 nextLine으로 읽는다.
import java.util.Scanner;

public class Main {
    static boolean isGroupWord(String word) {
        boolean[] seen = new boolean[26];
        for (int i = 0; i < word.length(); i++) {
            if (i > 0 && word.charAt(i) == word.charAt(i - 1)) {
                continue;
            }
            int index = word.charAt(i) - 'a';
            if (seen[index]) {
                return false;
            }
            seen[index] = true;
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int count = 0;
        for (int i = 0; i < n; i++) {
            if (isGroupWord(sc.nextLine())) {
                count++;
            }
        }
        System.out.println(count);
    }
}
