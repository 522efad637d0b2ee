// 붙어서 나온 글자도 다시 나온 것으로 친다.
import java.util.Scanner;

public class Main {
    static boolean isGroupWord(String word) {
        boolean[] seen = new boolean[26];
        for (int i = 0; i < word.length(); i++) {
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
