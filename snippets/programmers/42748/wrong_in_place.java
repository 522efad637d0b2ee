// 원래 배열 안에서 구간을 정렬한다.
import java.util.Arrays;

class Solution {
    public int[] solution(int[] array, int[][] commands) {
        int[] answer = new int[commands.length];
        for (int c = 0; c < commands.length; c++) {
            int i = commands[c][0];
            int j = commands[c][1];
            int k = commands[c][2];
            Arrays.sort(array, i - 1, j);
            answer[c] = array[i + k - 2];
        }
        return answer;
    }
}
