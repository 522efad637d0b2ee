// 1부터 세는 i를 그대로 인덱스로 쓴다.
import java.util.Arrays;

class Solution {
    public int[] solution(int[] array, int[][] commands) {
        int[] answer = new int[commands.length];
        for (int c = 0; c < commands.length; c++) {
            int i = commands[c][0];
            int j = commands[c][1];
            int k = commands[c][2];
            int[] part = Arrays.copyOfRange(array, i, j);
            Arrays.sort(part);
            answer[c] = part[k - 1];
        }
        return answer;
    }
}
