// 구슬 탈출: 앞선 구슬부터 굴려 기울이기 한 번을 계산한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:constants]
    static class Cell {
        int r, c;

        Cell(int r, int c) {
            this.r = r;
            this.c = c;
        }

        // ==로는 좌표가 같은지 알 수 없다.
        boolean same(Cell other) {
            return r == other.r && c == other.c;
        }
    }

    static final int LIMIT = 10;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    // 구멍에 빠진 구슬은 판 밖에 둔다.
    static final Cell GONE = new Cell(-1, -1);
    // --8<-- [end:constants]
    static String[] board;

    // --8<-- [start:slide]
    static Cell slide(Cell marble, int d, Cell other) {
        Cell now = marble;
        while (board[now.r].charAt(now.c) != 'O') {
            Cell next = new Cell(now.r + DR[d], now.c + DC[d]);
            // 판의 R과 B는 처음 위치일 뿐 빈칸이다.
            if (board[next.r].charAt(next.c) == '#') return now;
            if (next.same(other)) return now;
            now = next;
        }
        return GONE;
    }
    // --8<-- [end:slide]

    // --8<-- [start:tilt]
    // 기울인 뒤의 {빨강, 파랑}을 돌려준다.
    static Cell[] tilt(Cell red, Cell blue, int d) {
        // 기울인 방향으로 빨강이 몇 칸 앞서는가.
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
    // --8<-- [end:tilt]

    // --8<-- [start:can_escape]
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
                    // 함께 빠져도 실패라 파랑부터 본다.
                    if (blue.same(GONE)) continue;
                    if (red.same(GONE)) return true;
                    if (seen[red.r][red.c][blue.r][blue.c]) continue;
                    seen[red.r][red.c][blue.r][blue.c] = true;
                    nextLayer.add(next);
                }
            }
            layer = nextLayer;
        }
        return false;
    }
    // --8<-- [end:can_escape]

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
