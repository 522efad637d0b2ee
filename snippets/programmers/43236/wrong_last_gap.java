// 도착점까지의 간격을 재지 않는다.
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
        int[] points = rocks;
        Arrays.sort(points);
        int low = 1, high = distance;
        int answer = 0;
        while (low <= high) {
            int mid = (low + high) / 2;
            if (removals(points, mid) <= n) {
                answer = mid;
                low = mid + 1;
            } else {
                high = mid - 1;
            }
        }
        return answer;
    }
}
