// 세로, 가로의 순서로 돌려준다.
class Solution {
    public int[] solution(int brown, int yellow) {
        int total = brown + yellow;
        int[] answer = {};
        for (int height = 3; height * height <= total; height++) {
            if (total % height == 0) {
                int width = total / height;
                if ((width - 2) * (height - 2) == yellow) {
                    answer = new int[] {height, width};
                }
            }
        }
        return answer;
    }
}
