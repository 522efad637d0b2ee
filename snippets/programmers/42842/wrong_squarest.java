// 노란 칸의 수를 확인하지 않고 마지막 후보를 답한다.
class Solution {
    public int[] solution(int brown, int yellow) {
        int total = brown + yellow;
        int[] answer = {};
        for (int height = 3; height * height <= total; height++) {
            if (total % height == 0) {
                int width = total / height;
                answer = new int[] {width, height};
            }
        }
        return answer;
    }
}
