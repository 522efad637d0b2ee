// 먹은 사과를 지우지 않는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

public class Main {
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static int play(int n, boolean[][] apple, Map<Integer, Integer> turns) {
        Deque<int[]> body = new ArrayDeque<>();
        boolean[][] occupied = new boolean[n + 1][n + 1];
        body.addLast(new int[] {1, 1});
        occupied[1][1] = true;
        int r = 1, c = 1, d = 1;
        for (int second = 1; ; second++) {
            r += DR[d];
            c += DC[d];
            if (r < 1 || r > n || c < 1 || c > n) return second;
            if (occupied[r][c]) return second;
            body.addLast(new int[] {r, c});
            occupied[r][c] = true;
            if (!apple[r][c]) {
                int[] tail = body.pollFirst();
                occupied[tail[0]][tail[1]] = false;
            }
            d = (d + turns.getOrDefault(second, 0)) % 4;
        }
    }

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
            turns.put(x, st.nextToken().equals("D") ? 1 : 3);
        }
        System.out.println(play(n, apple, turns));
    }
}
