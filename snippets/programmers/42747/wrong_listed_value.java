// 배열에 있는 값만 h의 후보로 삼는다.
import java.util.Arrays;

class Solution {
    public int solution(int[] citations) {
        Arrays.sort(citations);
        int n = citations.length;
        for (int i = n - 1; i >= 0; i--) {
            int h = citations[i];
            if (n - i >= h) {
                return h;
            }
        }
        return 0;
    }
}
