import java.util.Arrays;

class Solution {
    public int solution(int[][] routes) {
        Arrays.sort(routes, (a, b) -> Integer.compare(a[1], b[1]));
        int camera = -30001; // 어느 차도 지나지 않는 위치
        int count = 0;
        for (int[] route : routes) {
            int start = route[0], end = route[1];
            // --8<-- [start:consider]
            if (start > camera) {
                camera = end;
                count++;
            }
            // --8<-- [end:consider]
        }
        return count;
    }
}
