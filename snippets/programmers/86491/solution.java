class Solution {
    public int solution(int[][] sizes) {
        int width = 0;
        int height = 0;
        for (int[] card : sizes) {
            // --8<-- [start:fit]
            // 세워서 들어가는 명함은 눕혀도 들어간다.
            int longSide = Math.max(card[0], card[1]);
            int shortSide = Math.min(card[0], card[1]);
            width = Math.max(width, longSide);
            height = Math.max(height, shortSide);
            // --8<-- [end:fit]
        }
        return width * height;
    }
}
