// 가로와 세로가 같아지기 전에 멈춘다.
class Solution {
    public int[] solution(int brown, int yellow) {
        int total = brown + yellow;
        int[] answer = {};
        for (int height = 3; height * height < total; height++) {
            if (total % height == 0) {
                int width = total / height;
                if ((width - 2) * (height - 2) == yellow) {
                    answer = new int[] {width, height};
                }
            }
        }
        return answer;
    }
}
