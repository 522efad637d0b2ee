// 정규식의 특수 문자인 +를 그대로 split에 넘긴다.
import java.util.Scanner;

public class Main {
    static int addUp(String group) {
        int sum = 0;
        for (String number : group.split("+")) {
            sum += Integer.parseInt(number);
        }
        return sum;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String[] groups = sc.next().split("-");
        int answer = addUp(groups[0]);
        for (int i = 1; i < groups.length; i++) {
            answer -= addUp(groups[i]);
        }
        System.out.println(answer);
    }
}
