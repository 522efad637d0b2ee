// 글자 '1'을 수 1과 비교한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static final int[] POINTS = {1, 2, 4, 8};

    static void spread(boolean[] linked,
            int[] turns, int i, int way) {
        turns[i] = way;
        if (i > 0 && linked[i - 1] && turns[i - 1] == 0)
            spread(linked, turns, i - 1, -way);
        if (i < 3 && linked[i] && turns[i + 1] == 0)
            spread(linked, turns, i + 1, -way);
    }

    static void operate(String[] gears,
            int start, int way) {
        boolean[] linked = new boolean[3];
        for (int i = 0; i < 3; i++)
            linked[i] = gears[i].charAt(2)
                    != gears[i + 1].charAt(6);
        int[] turns = new int[4];
        spread(linked, turns, start, way);
        for (int i = 0; i < 4; i++) {
            String g = gears[i];
            if (turns[i] == 1)
                gears[i] = g.charAt(7) + g.substring(0, 7);
            if (turns[i] == -1)
                gears[i] = g.substring(1) + g.charAt(0);
        }
    }

    static int score(String[] gears) {
        int total = 0;
        for (int i = 0; i < 4; i++)
            if (gears[i].charAt(0) == 1)
                total += POINTS[i];
        return total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        String[] gears = new String[4];
        for (int i = 0; i < 4; i++)
            gears[i] = br.readLine().trim();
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
