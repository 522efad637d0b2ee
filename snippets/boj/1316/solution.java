import java.util.Scanner;

public class Main {
    static boolean isGroupWord(String word) {
        // a부터 z까지, 이 단어에 나온 적이 있는지.
        boolean[] seen = new boolean[26];
        for (int i = 0; i < word.length(); i++) {
            // 첫 글자에는 바로 앞 글자가 없다.
            if (i > 0 && word.charAt(i) == word.charAt(i - 1)) {
                // --8<-- [start:same]
                continue;
                // --8<-- [end:same]
            }
            int index = word.charAt(i) - 'a';
            if (seen[index]) {
                // --8<-- [start:again]
                return false;
                // --8<-- [end:again]
            }
            // --8<-- [start:first]
            seen[index] = true;
            // --8<-- [end:first]
        }
        return true;
    }

    public static void main(String[] args) {
        // 입력이 101줄 이하라 Scanner로 충분하다.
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
