class Solution {
    public int[] solution(int brown, int yellow) {
        int total = brown + yellow;
        int[] answer = {};
        // 세로가 가로보다 길어지면 멈춘다.
        for (int height = 3; height * height <= total; height++) {
            // --8<-- [start:check]
            if (total % height == 0) {
                int width = total / height;
                if ((width - 2) * (height - 2) == yellow) {
                    answer = new int[] {width, height};
                }
            }
            // --8<-- [end:check]
        }
        return answer;
    }
}
