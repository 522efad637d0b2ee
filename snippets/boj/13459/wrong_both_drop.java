// 빨간 구슬이 빠지면 파란 구슬을 보지 않고 성공으로 친다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static class Cell {
        int r, c;

        Cell(int r, int c) {
            this.r = r;
            this.c = c;
        }

        boolean same(Cell other) {
            return r == other.r && c == other.c;
        }
    }

    static final int LIMIT = 10;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final Cell GONE = new Cell(-1, -1);
    static String[] board;

    static Cell slide(Cell marble, int d, Cell other) {
        Cell now = marble;
        while (board[now.r].charAt(now.c) != 'O') {
            Cell next = new Cell(now.r + DR[d], now.c + DC[d]);
            if (board[next.r].charAt(next.c) == '#') return now;
            if (next.same(other)) return now;
            now = next;
        }
        return GONE;
    }

    static Cell[] tilt(Cell red, Cell blue, int d) {
        int lead = (red.r - blue.r) * DR[d] + (red.c - blue.c) * DC[d];
        if (lead > 0) {
            red = slide(red, d, blue);
            blue = slide(blue, d, red);
        } else {
            blue = slide(blue, d, red);
            red = slide(red, d, blue);
        }
        return new Cell[] {red, blue};
    }

    static boolean canEscape(Cell red, Cell blue) {
        boolean[][][][] seen = new boolean[10][10][10][10];
        seen[red.r][red.c][blue.r][blue.c] = true;
        List<Cell[]> layer = new ArrayList<>();
        layer.add(new Cell[] {red, blue});
        for (int count = 0; count < LIMIT; count++) {
            List<Cell[]> nextLayer = new ArrayList<>();
            for (Cell[] old : layer) {
                for (int d = 0; d < 4; d++) {
                    Cell[] next = tilt(old[0], old[1], d);
                    red = next[0];
                    blue = next[1];
                    if (red.same(GONE)) return true;
                    if (blue.same(GONE)) continue;
                    if (seen[red.r][red.c][blue.r][blue.c]) continue;
                    seen[red.r][red.c][blue.r][blue.c] = true;
                    nextLayer.add(next);
                }
            }
            layer = nextLayer;
        }
        return false;
    }

    static Cell find(char letter) {
        for (int r = 0; r < board.length; r++) {
            int c = board[r].indexOf(letter);
            if (c != -1) return new Cell(r, c);
        }
        return null;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        board = new String[Integer.parseInt(st.nextToken())];
        for (int r = 0; r < board.length; r++) board[r] = br.readLine();
        System.out.println(canEscape(find('R'), find('B')) ? 1 : 0);
    }
}
