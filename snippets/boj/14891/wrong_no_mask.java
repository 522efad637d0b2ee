// 왼쪽으로 밀어 넘친 비트를 지우지 않는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static boolean differ(int left, int right) {
        int mixed = (left >> 5) ^ (right >> 1);
        return (mixed & 1) == 1;
    }

    static int clockwise(int gear) {
        int last = gear & 1;
        int shifted = gear >> 1;
        return shifted | (last << 7);
    }

    static int counterclockwise(int gear) {
        int first = gear >> 7;
        int shifted = gear << 1;
        int trimmed = shifted;
        return trimmed | first;
    }

    static void operate(int[] gears, int start, int way) {
        int lo = start, hi = start;
        while (lo > 0 && differ(gears[lo - 1], gears[lo])) lo--;
        while (hi < 3 && differ(gears[hi], gears[hi + 1])) hi++;
        for (int i = lo; i <= hi; i++) {
            int turn = (i - start) % 2 != 0 ? -way : way;
            if (turn == 1) gears[i] = clockwise(gears[i]);
            else gears[i] = counterclockwise(gears[i]);
        }
    }

    static int score(int[] gears) {
        int total = 0;
        for (int i = 0; i < 4; i++) total |= (gears[i] >> 7) << i;
        return total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        int[] gears = new int[4];
        for (int i = 0; i < 4; i++)
            gears[i] = Integer.parseInt(br.readLine().trim(), 2);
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
