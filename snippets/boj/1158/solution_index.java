// 요세푸스 문제: 나갈 사람의 인덱스를 나머지로 계산한다.
import java.util.*;

public class Main {
    // --8<-- [start:josephus]
    static List<Integer> josephus(int n, int k) {
        List<Integer> people = new ArrayList<>();
        for (int person = 1; person <= n; person++) people.add(person);
        List<Integer> order = new ArrayList<>();
        // 세기 시작할 사람의 인덱스
        int at = 0;
        while (!people.isEmpty()) {
            at = (at + k - 1) % people.size();
            // 꺼내면 다음 사람이 at 자리로 당겨진다.
            order.add(people.remove(at));
        }
        return order;
    }
    // --8<-- [end:josephus]

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        String text = josephus(n, k).toString();
        System.out.println(text.replace('[', '<').replace(']', '>'));
    }
}
