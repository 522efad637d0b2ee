// 아기 상어: 한 마리를 먹을 때마다 BFS로 다음 먹이를 찾는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:fish]
    static class Fish implements Comparable<Fish> {
        int distance, r, c;

        Fish(int distance, int r, int c) {
            this.distance = distance;
            this.r = r;
            this.c = c;
        }

        // 거리, 행, 열 순서로 비교한다.
        @Override
        public int compareTo(Fish other) {
            if (distance != other.distance) {
                return Integer.compare(distance, other.distance);
            }
            if (r != other.r) return Integer.compare(r, other.r);
            return Integer.compare(c, other.c);
        }
    }
    // --8<-- [end:fish]

    static final int SHARK = 9;
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};
    static int n;
    static int[][] sea;

    // --8<-- [start:find_fish]
    static List<Fish> findFish(int size, int sharkR, int sharkC) {
        // 상어의 위치와 크기가 바뀌었으므로 거리는 매번 새로 구한다.
        int[][] dist = new int[n][n];
        for (int[] row : dist) Arrays.fill(row, -1);
        dist[sharkR][sharkC] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {sharkR, sharkC});
        List<Fish> found = new ArrayList<>();
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            int r = now[0], c = now[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                // 크기가 같은 물고기는 지나갈 수 있다.
                if (dist[nr][nc] != -1 || sea[nr][nc] > size) continue;
                dist[nr][nc] = dist[r][c] + 1;
                queue.add(new int[] {nr, nc});
                // 0은 빈칸이고, 먹으려면 상어보다 작아야 한다.
                if (0 < sea[nr][nc] && sea[nr][nc] < size) {
                    found.add(new Fish(dist[nr][nc], nr, nc));
                }
            }
        }
        return found;
    }
    // --8<-- [end:find_fish]

    // --8<-- [start:hunt]
    static int hunt(int r, int c) {
        // 상어는 좌표로만 기억한다. 9를 남겨 두면 큰 물고기로 보인다.
        sea[r][c] = 0;
        int size = 2, eaten = 0, seconds = 0;
        while (true) {
            // --8<-- [start:search]
            List<Fish> found = findFish(size, r, c);
            if (found.isEmpty()) return seconds;
            // --8<-- [end:search]
            // --8<-- [start:pick]
            Fish fish = Collections.min(found);
            r = fish.r;
            c = fish.c;
            // --8<-- [end:pick]
            seconds += fish.distance;
            sea[r][c] = 0;
            eaten++;
            if (eaten == size) {
                size++;
                eaten = 0;
            }
        }
    }
    // --8<-- [end:hunt]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
                new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine().trim());
        sea = new int[n][n];
        int sharkR = 0, sharkC = 0;
        for (int r = 0; r < n; r++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int c = 0; c < n; c++) {
                sea[r][c] = Integer.parseInt(st.nextToken());
                if (sea[r][c] == SHARK) {
                    sharkR = r;
                    sharkC = c;
                }
            }
        }
        System.out.println(hunt(sharkR, sharkC));
    }
}
