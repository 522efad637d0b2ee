// 가로를 늘린 명함으로는 세로를 늘리지 않는다.
class Solution {
    public int solution(int[][] sizes) {
        int width = 0;
        int height = 0;
        for (int[] card : sizes) {
            int longSide = Math.max(card[0], card[1]);
            int shortSide = Math.min(card[0], card[1]);
            if (longSide > width) width = longSide;
            else if (shortSide > height) height = shortSide;
        }
        return width * height;
    }
}
