// 명함을 주어진 방향 그대로 넣는다.
class Solution {
    public int solution(int[][] sizes) {
        int width = 0;
        int height = 0;
        for (int[] card : sizes) {
            int longSide = card[0];
            int shortSide = card[1];
            width = Math.max(width, longSide);
            height = Math.max(height, shortSide);
        }
        return width * height;
    }
}
