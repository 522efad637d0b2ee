import java.util.Scanner;

public class Main {
    static int addUp(String group) {
        int sum = 0;
        // split은 정규식을 받으므로 +를 그대로 적을 수 없다.
        for (String number : group.split("\\+")) {
            // parseInt는 "007"도 7로 읽는다.
            sum += Integer.parseInt(number);
        }
        return sum;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String[] groups = sc.next().split("-");
        // --8<-- [start:first]
        // 첫 묶음 앞에는 빼기가 없어 더할 수밖에 없다.
        int answer = addUp(groups[0]);
        // --8<-- [end:first]
        for (int i = 1; i < groups.length; i++) {
            // --8<-- [start:rest]
            // 괄호로 묶어 통째로 뺀다.
            answer -= addUp(groups[i]);
            // --8<-- [end:rest]
        }
        System.out.println(answer);
    }
}
