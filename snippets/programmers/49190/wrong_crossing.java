// 이동을 나누지 않아 대각선의 교차를 놓친다.
import java.util.*;

class Solution {
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, 1, 1, 1, 0, -1, -1, -1};

    public int solution(int[] arrows) {
        int r = 0, c = 0;
        Set<String> points = new HashSet<>();
        Set<String> lines = new HashSet<>();
        points.add("0,0");
        int rooms = 0;
        for (int d : arrows) {
            for (int half = 0; half < 1; half++) {
                int nr = r + DR[d], nc = c + DC[d];
                String next = nr + "," + nc;
                String line = r + "," + c + "," + d;
                if (points.contains(next) && !lines.contains(line)) {
                    rooms++;
                }
                points.add(next);
                lines.add(line);
                lines.add(next + "," + (d + 4) % 8);
                r = nr;
                c = nc;
            }
        }
        return rooms;
    }
}
