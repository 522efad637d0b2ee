// 방의 개수: 새 선으로 이미 지난 점에 닿을 때마다 방이 하나 생긴다.
import java.util.*;

class Solution {
    // 위쪽부터 시계 방향이다.
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] DC = {0, 1, 1, 1, 0, -1, -1, -1};

    public int solution(int[] arrows) {
        int r = 0, c = 0;
        Set<String> points = new HashSet<>(); // "행,열"
        Set<String> lines = new HashSet<>(); // "행,열,나가는 방향"
        points.add("0,0");
        int rooms = 0;
        for (int d : arrows) {
            // 두 걸음으로 나누면 대각선의 교차점도 정수 좌표가 된다.
            for (int half = 0; half < 2; half++) {
                // --8<-- [start:step]
                int nr = r + DR[d], nc = c + DC[d];
                String next = nr + "," + nc;
                String line = r + "," + c + "," + d;
                if (points.contains(next) && !lines.contains(line)) {
                    rooms++;
                }
                points.add(next);
                lines.add(line);
                lines.add(next + "," + (d + 4) % 8);
                // --8<-- [end:step]
                r = nr;
                c = nc;
            }
        }
        return rooms;
    }
}
