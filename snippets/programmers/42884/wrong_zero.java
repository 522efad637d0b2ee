// 카메라의 처음 위치를 0으로 둔다.
import java.util.Arrays;

class Solution {
    public int solution(int[][] routes) {
        Arrays.sort(routes, (a, b) -> Integer.compare(a[1], b[1]));
        int camera = 0;
        int count = 0;
        for (int[] route : routes) {
            int start = route[0], end = route[1];
            if (start > camera) {
                camera = end;
                count++;
            }
        }
        return count;
    }
}
