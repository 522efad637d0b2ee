// 톱니바퀴: 바퀴 하나를 8비트 정수 하나로 다룬다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:differ]
    static boolean differ(int left, int right) {
        // 인덱스 2는 5번 비트, 6은 1번 비트다.
        int mixed = (left >> 5) ^ (right >> 1);
        return (mixed & 1) == 1;
    }
    // --8<-- [end:differ]

    // --8<-- [start:clockwise]
    static int clockwise(int gear) {
        // 밀면 사라질 0번 비트를 챙겨 둔다.
        int last = gear & 1;
        int shifted = gear >> 1;
        return shifted | (last << 7);
    }
    // --8<-- [end:clockwise]

    // --8<-- [start:counterclockwise]
    static int counterclockwise(int gear) {
        int first = gear >> 7;
        int shifted = gear << 1;
        // 8번 자리로 넘친 비트는 직접 지운다.
        int trimmed = shifted & 0xFF;
        return trimmed | first;
    }
    // --8<-- [end:counterclockwise]

    // --8<-- [start:operate]
    static void operate(int[] gears, int start, int way) {
        // 아무것도 돌리기 전에 범위부터 정한다.
        int lo = start, hi = start;
        while (lo > 0 && differ(gears[lo - 1], gears[lo])) lo--;
        while (hi < 3 && differ(gears[hi], gears[hi + 1])) hi++;
        for (int i = lo; i <= hi; i++) {
            // 홀수 칸 떨어진 바퀴는 반대로 돈다.
            int turn = (i - start) % 2 != 0 ? -way : way;
            if (turn == 1) gears[i] = clockwise(gears[i]);
            else gears[i] = counterclockwise(gears[i]);
        }
    }
    // --8<-- [end:operate]

    // --8<-- [start:score]
    static int score(int[] gears) {
        int total = 0;
        // 12시의 톱니가 점수의 i번 비트다.
        for (int i = 0; i < 4; i++) total |= (gears[i] >> 7) << i;
        return total;
    }
    // --8<-- [end:score]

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
