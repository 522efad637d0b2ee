// 구슬 탈출 2: 두 구슬의 위치 쌍을 정점으로 삼아 BFS를 한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:constants]
    static class Marble {
        int r, c;

        Marble(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static class State {
        Marble red, blue;
        int count;  // 여기까지 기울인 횟수

        State(Marble red, Marble blue, int count) {
            this.red = red;
            this.blue = blue;
            this.count = count;
        }
    }

    static final int LIMIT = 10;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    // --8<-- [end:constants]
    static String[] board;

    static boolean inHole(Marble marble) {
        return board[marble.r].charAt(marble.c) == 'O';
    }

    // --8<-- [start:tilt]
    // --8<-- [start:slide]
    // marble을 끝까지 굴리고, 구른 칸 수를 돌려준다.
    static int slide(Marble marble, int d) {
        int moved = 0;
        while (!inHole(marble)) {
            if (board[marble.r + DR[d]].charAt(marble.c + DC[d]) == '#') break;
            marble.r += DR[d];
            marble.c += DC[d];
            moved++;
        }
        return moved;
    }
    // --8<-- [end:slide]

    static State tilt(State state, int d) {
        // 다른 방향도 같은 상태에서 기울여야 하므로 사본을 굴린다.
        Marble red = new Marble(state.red.r, state.red.c);
        Marble blue = new Marble(state.blue.r, state.blue.c);
        int redMoved = slide(red, d), blueMoved = slide(blue, d);
        // 구멍에는 둘 다 들어갈 수 있다.
        if (red.r == blue.r && red.c == blue.c && !inHole(red)) {
            // --8<-- [start:push_back]
            // 더 많이 구른 구슬이 뒤에 있던 구슬이다.
            Marble behind = redMoved > blueMoved ? red : blue;
            behind.r -= DR[d];
            behind.c -= DC[d];
            // --8<-- [end:push_back]
        }
        return new State(red, blue, state.count + 1);
    }
    // --8<-- [end:tilt]

    // --8<-- [start:fewest_tilts]
    static int fewestTilts(Marble red, Marble blue) {
        boolean[][][][] seen = new boolean[10][10][10][10];
        seen[red.r][red.c][blue.r][blue.c] = true;
        Queue<State> queue = new ArrayDeque<>();
        queue.add(new State(red, blue, 0));
        while (!queue.isEmpty()) {
            State state = queue.poll();
            // 여기서 더 기울이면 11번째가 된다.
            if (state.count == LIMIT) break;
            for (int d = 0; d < 4; d++) {
                // --8<-- [start:judge]
                State next = tilt(state, d);
                red = next.red;
                blue = next.blue;
                // 함께 빠져도 실패라 파랑부터 본다.
                if (inHole(blue)) continue;
                if (inHole(red)) return next.count;
                // --8<-- [end:judge]
                // --8<-- [start:enqueue]
                if (seen[red.r][red.c][blue.r][blue.c]) continue;
                seen[red.r][red.c][blue.r][blue.c] = true;
                queue.add(next);
                // --8<-- [end:enqueue]
            }
        }
        return -1;
    }
    // --8<-- [end:fewest_tilts]

    static Marble find(char letter) {
        for (int r = 0; r < board.length; r++) {
            int c = board[r].indexOf(letter);
            if (c != -1) return new Marble(r, c);
        }
        return null;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        board = new String[Integer.parseInt(st.nextToken())];
        for (int r = 0; r < board.length; r++) board[r] = br.readLine();
        System.out.println(fewestTilts(find('R'), find('B')));
    }
}
