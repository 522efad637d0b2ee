// 톱니바퀴: 돌 바퀴를 모두 정한 뒤에 한꺼번에 돌린다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:turn]
    static void rotate(LinkedList<Character> gear, int turn) {
        if (turn == 1) gear.addFirst(gear.pollLast());
        if (turn == -1) gear.addLast(gear.pollFirst());
    }
    // --8<-- [end:turn]

    // --8<-- [start:differ]
    static boolean differ(LinkedList<Character> left,
            LinkedList<Character> right) {
        // 왼쪽의 3시와 오른쪽의 9시가 맞닿는다.
        return !left.get(2).equals(right.get(6));
    }
    // --8<-- [end:differ]

    // --8<-- [start:spread]
    static void spread(boolean[] linked,
            int[] turns, int i, int way) {
        // --8<-- [start:decide]
        turns[i] = way;
        // --8<-- [end:decide]
        // --8<-- [start:pass_on]
        // 이미 정한 바퀴로는 되돌아가지 않는다.
        if (i > 0 && linked[i - 1] && turns[i - 1] == 0)
            spread(linked, turns, i - 1, -way);
        if (i < 3 && linked[i] && turns[i + 1] == 0)
            spread(linked, turns, i + 1, -way);
        // --8<-- [end:pass_on]
    }
    // --8<-- [end:spread]

    // --8<-- [start:operate]
    static void operate(List<LinkedList<Character>> gears,
            int start, int way) {
        // --8<-- [start:read]
        // 돌리면 맞닿는 톱니가 바뀌니 먼저 읽는다.
        boolean[] linked = new boolean[3];
        for (int i = 0; i < 3; i++)
            linked[i] = differ(gears.get(i), gears.get(i + 1));
        // --8<-- [end:read]
        int[] turns = new int[4];
        spread(linked, turns, start, way);
        // --8<-- [start:rotate]
        for (int i = 0; i < 4; i++)
            rotate(gears.get(i), turns[i]);
        // --8<-- [end:rotate]
    }
    // --8<-- [end:operate]

    // --8<-- [start:score]
    static final int[] POINTS = {1, 2, 4, 8};

    static int score(List<LinkedList<Character>> gears) {
        int total = 0;
        for (int i = 0; i < 4; i++)
            if (gears.get(i).get(0) == '1')
                total += POINTS[i];
        return total;
    }
    // --8<-- [end:score]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        List<LinkedList<Character>> gears = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            LinkedList<Character> gear = new LinkedList<>();
            // 수로 읽으면 앞자리의 0이 사라진다.
            for (char pole : br.readLine().trim().toCharArray())
                gear.addLast(pole);
            gears.add(gear);
        }
        int k = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < k; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int number = Integer.parseInt(st.nextToken());
            int way = Integer.parseInt(st.nextToken());
            operate(gears, number - 1, way);
        }
        System.out.println(score(gears));
    }
}
