// 슬라이스의 끝에서도 1을 뺀다.
import java.util.Arrays;

class Solution {
    public int[] solution(int[] array, int[][] commands) {
        int[] answer = new int[commands.length];
        for (int c = 0; c < commands.length; c++) {
            int i = commands[c][0];
            int j = commands[c][1];
            int k = commands[c][2];
            int[] part = Arrays.copyOfRange(array, i - 1, j - 1);
            Arrays.sort(part);
            answer[c] = part[k - 1];
        }
        return answer;
    }
}
