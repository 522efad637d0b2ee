// 첫 글자를 word[-1]과 비교한다.
import java.util.Scanner;

public class Main {
    static boolean isGroupWord(String word) {
        boolean[] seen = new boolean[26];
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) == word.charAt(i - 1)) {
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
            if (isGroupWord(sc.next())) {
                count++;
            }
        }
        System.out.println(count);
    }
}
