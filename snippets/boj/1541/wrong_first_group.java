// 첫 수만 더하고 나머지는 모두 뺀다.
import java.util.Scanner;

public class Main {
    static int addUp(String group) {
        int sum = 0;
        for (String number : group.split("\\+")) {
            sum += Integer.parseInt(number);
        }
        return sum;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String[] groups = sc.next().replace("+", "-").split("-");
        int answer = addUp(groups[0]);
        for (int i = 1; i < groups.length; i++) {
            answer -= addUp(groups[i]);
        }
        System.out.println(answer);
    }
}
