// 10번 기울인 상태에서 한 번 더 기울인다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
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
    static String[] board;

    static boolean inHole(Marble marble) {
        return board[marble.r].charAt(marble.c) == 'O';
    }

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

    static State tilt(State state, int d) {
        Marble red = new Marble(state.red.r, state.red.c);
        Marble blue = new Marble(state.blue.r, state.blue.c);
        int redMoved = slide(red, d), blueMoved = slide(blue, d);
        if (red.r == blue.r && red.c == blue.c && !inHole(red)) {
            Marble behind = redMoved > blueMoved ? red : blue;
            behind.r -= DR[d];
            behind.c -= DC[d];
        }
        return new State(red, blue, state.count + 1);
    }

    static int fewestTilts(Marble red, Marble blue) {
        boolean[][][][] seen = new boolean[10][10][10][10];
        seen[red.r][red.c][blue.r][blue.c] = true;
        Queue<State> queue = new ArrayDeque<>();
        queue.add(new State(red, blue, 0));
        while (!queue.isEmpty()) {
            State state = queue.poll();
            if (state.count > LIMIT) break;
            for (int d = 0; d < 4; d++) {
                State next = tilt(state, d);
                red = next.red;
                blue = next.blue;
                if (inHole(blue)) continue;
                if (inHole(red)) return next.count;
                if (seen[red.r][red.c][blue.r][blue.c]) continue;
                seen[red.r][red.c][blue.r][blue.c] = true;
                queue.add(next);
            }
        }
        return -1;
    }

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
