// 힙이 비면 시계를 무조건 다음 요청에 맞춘다.
import java.util.*;

class Solution {
    public int solution(int[][] jobs) {
        int n = jobs.length;
        Arrays.sort(jobs, (a, b) -> Integer.compare(a[0], b[0]));
        PriorityQueue<int[]> waiting = new PriorityQueue<>((a, b) -> {
            if (a[1] != b[1]) return Integer.compare(a[1], b[1]);
            return Integer.compare(a[0], b[0]);
        });
        int arrived = 0;
        int now = 0;
        int total = 0;
        for (int done = 0; done < n; done++) {
            if (waiting.isEmpty()) {
                now = jobs[arrived][0];
            }
            while (arrived < n && jobs[arrived][0] <= now) {
                waiting.add(jobs[arrived]);
                arrived++;
            }
            int[] job = waiting.poll();
            int request = job[0], duration = job[1];
            now += duration;
            total += now - request;
        }
        return total / n;
    }
}
