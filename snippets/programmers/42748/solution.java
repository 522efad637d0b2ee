import java.util.Arrays;

class Solution {
    public int[] solution(int[] array, int[][] commands) {
        int[] answer = new int[commands.length];
        for (int c = 0; c < commands.length; c++) {
            int i = commands[c][0];
            int j = commands[c][1];
            int k = commands[c][2];
            // --8<-- [start:cut]
            // 복사본을 정렬하므로 array는 그대로다.
            int[] part = Arrays.copyOfRange(array, i - 1, j);
            // --8<-- [end:cut]
            // --8<-- [start:pick]
            Arrays.sort(part);
            answer[c] = part[k - 1];
            // --8<-- [end:pick]
        }
        return answer;
    }
}
