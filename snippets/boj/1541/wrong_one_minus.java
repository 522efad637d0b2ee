// 빼기가 꼭 하나 있다고 생각한다.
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
        String[] groups = sc.next().split("-");
        int answer = addUp(groups[0]);
        answer -= addUp(groups[1]);
        System.out.println(answer);
    }
}
