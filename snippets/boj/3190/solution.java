// 뱀: 몸을 덱에 담아 머리와 꼬리만 고친다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:constants]
    // 북, 동, 남, 서. 번호가 1 늘면 우회전이다.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    // --8<-- [end:constants]

    // --8<-- [start:play]
    static int play(int n, boolean[][] apple, Map<Integer, Integer> turns) {
        // 덱의 앞이 꼬리, 뒤가 머리다.
        Deque<int[]> body = new ArrayDeque<>();
        boolean[][] occupied = new boolean[n + 1][n + 1];
        body.addLast(new int[] {1, 1});
        occupied[1][1] = true;
        int r = 1, c = 1, d = 1;
        for (int second = 1; ; second++) {
            // --8<-- [start:tick]
            r += DR[d];
            c += DC[d];
            // --8<-- [start:crash]
            if (r < 1 || r > n || c < 1 || c > n) return second;
            // 꼬리는 아직 제자리에 있다.
            if (occupied[r][c]) return second;
            // --8<-- [end:crash]
            // --8<-- [start:advance]
            body.addLast(new int[] {r, c});
            occupied[r][c] = true;
            if (apple[r][c]) {
                apple[r][c] = false;
            } else {
                int[] tail = body.pollFirst();
                occupied[tail[0]][tail[1]] = false;
            }
            // 회전은 이번 초의 이동이 끝난 뒤에 한다.
            d = (d + turns.getOrDefault(second, 0)) % 4;
            // --8<-- [end:advance]
            // --8<-- [end:tick]
        }
    }
    // --8<-- [end:play]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        boolean[][] apple = new boolean[n + 1][n + 1];
        int k = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < k; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken());
            int c = Integer.parseInt(st.nextToken());
            apple[r][c] = true;
        }
        Map<Integer, Integer> turns = new HashMap<>();
        int l = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < l; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            // 문자열은 ==가 아니라 equals로 비교한다.
            turns.put(x, st.nextToken().equals("D") ? 1 : 3);
        }
        System.out.println(play(n, apple, turns));
    }
}
