// 카메라 위치에서 들어오는 차를 놓친 것으로 본다.
import java.util.Arrays;

class Solution {
    public int solution(int[][] routes) {
        Arrays.sort(routes, (a, b) -> Integer.compare(a[1], b[1]));
        int camera = -30001; // 어느 차도 지나지 않는 위치
        int count = 0;
        for (int[] route : routes) {
            int start = route[0], end = route[1];
            if (start >= camera) {
                camera = end;
                count++;
            }
        }
        return count;
    }
}
