// 디스크 컨트롤러: 요청된 작업만 힙에 넣고 가장 짧은 것을 꺼낸다.
import java.util.*;

class Solution {
    public int solution(int[][] jobs) {
        int n = jobs.length;
        Arrays.sort(jobs, (a, b) -> Integer.compare(a[0], b[0]));
        // 소요 시간이 짧은 것부터, 같으면 먼저 요청된 것부터 나온다.
        PriorityQueue<int[]> waiting = new PriorityQueue<>((a, b) -> {
            if (a[1] != b[1]) return Integer.compare(a[1], b[1]);
            return Integer.compare(a[0], b[0]);
        });
        int arrived = 0; // 힙에 넣은 작업의 수
        int now = 0;
        int total = 0;
        for (int done = 0; done < n; done++) {
            // --8<-- [start:admit]
            // 할 일이 없으면 다음 요청까지 쉰다.
            if (waiting.isEmpty()) {
                now = Math.max(now, jobs[arrived][0]);
            }
            while (arrived < n && jobs[arrived][0] <= now) {
                waiting.add(jobs[arrived]);
                arrived++;
            }
            // --8<-- [end:admit]
            // --8<-- [start:run]
            int[] job = waiting.poll();
            int request = job[0], duration = job[1];
            now += duration;
            total += now - request;
            // --8<-- [end:run]
        }
        return total / n;
    }
}
