// BFS가 처음 찾은 먹이를 먹는다.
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
    static class Fish implements Comparable<Fish> {
        int distance, r, c;

        Fish(int distance, int r, int c) {
            this.distance = distance;
            this.r = r;
            this.c = c;
        }

        @Override
        public int compareTo(Fish other) {
            if (distance != other.distance) {
                return Integer.compare(distance, other.distance);
            }
            if (r != other.r) return Integer.compare(r, other.r);
            return Integer.compare(c, other.c);
        }
    }

    static final int SHARK = 9;
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};
    static int n;
    static int[][] sea;

    static List<Fish> findFish(int size, int sharkR, int sharkC) {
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
                if (dist[nr][nc] != -1 || sea[nr][nc] > size) continue;
                dist[nr][nc] = dist[r][c] + 1;
                queue.add(new int[] {nr, nc});
                if (0 < sea[nr][nc] && sea[nr][nc] < size) {
                    found.add(new Fish(dist[nr][nc], nr, nc));
                }
            }
        }
        return found;
    }

    static int hunt(int r, int c) {
        sea[r][c] = 0;
        int size = 2, eaten = 0, seconds = 0;
        while (true) {
            List<Fish> found = findFish(size, r, c);
            if (found.isEmpty()) return seconds;
            Fish fish = found.get(0);
            r = fish.r;
            c = fish.c;
            seconds += fish.distance;
            sea[r][c] = 0;
            eaten++;
            if (eaten == size) {
                size++;
                eaten = 0;
            }
        }
    }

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
