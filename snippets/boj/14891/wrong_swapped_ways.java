// 시계 방향과 반시계 방향을 바꿔 돌린다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static void rotate(LinkedList<Character> gear, int turn) {
        if (turn == 1) gear.addLast(gear.pollFirst());
        if (turn == -1) gear.addFirst(gear.pollLast());
    }

    static boolean differ(LinkedList<Character> left,
            LinkedList<Character> right) {
        return !left.get(2).equals(right.get(6));
    }

    static void spread(boolean[] linked,
            int[] turns, int i, int way) {
        turns[i] = way;
        if (i > 0 && linked[i - 1] && turns[i - 1] == 0)
            spread(linked, turns, i - 1, -way);
        if (i < 3 && linked[i] && turns[i + 1] == 0)
            spread(linked, turns, i + 1, -way);
    }

    static void operate(List<LinkedList<Character>> gears,
            int start, int way) {
        boolean[] linked = new boolean[3];
        for (int i = 0; i < 3; i++)
            linked[i] = differ(gears.get(i), gears.get(i + 1));
        int[] turns = new int[4];
        spread(linked, turns, start, way);
        for (int i = 0; i < 4; i++)
            rotate(gears.get(i), turns[i]);
    }

    static final int[] POINTS = {1, 2, 4, 8};

    static int score(List<LinkedList<Character>> gears) {
        int total = 0;
        for (int i = 0; i < 4; i++)
            if (gears.get(i).get(0) == '1')
                total += POINTS[i];
        return total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        List<LinkedList<Character>> gears = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            LinkedList<Character> gear = new LinkedList<>();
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
