// 꼭 n개를 치울 때만 답으로 삼는다.
import java.util.*;

class Solution {
    int removals(int[] points, int gap) {
        int count = 0;
        int last = 0;
        for (int point : points) {
            if (point - last < gap) {
                count++;
            } else {
                last = point;
            }
        }
        return count;
    }

    public int solution(int distance, int[] rocks, int n) {
        int[] points = Arrays.copyOf(rocks, rocks.length + 1);
        points[rocks.length] = distance;
        Arrays.sort(points);
        int low = 1, high = distance;
        int answer = 0;
        while (low <= high) {
            int mid = (low + high) / 2;
            if (removals(points, mid) <= n) {
                if (removals(points, mid) == n) answer = mid;
                low = mid + 1;
            } else {
                high = mid - 1;
            }
        }
        return answer;
    }
}
