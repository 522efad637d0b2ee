// 바로 아래의 두 수 가운데 큰 쪽으로만 내려간다.
class Solution {
    public int solution(int[][] triangle) {
        int n = triangle.length;
        int total = triangle[0][0], c = 0;
        for (int r = 1; r < n; r++) {
            if (triangle[r][c + 1] > triangle[r][c]) c++;
            total += triangle[r][c];
        }
        return total;
    }
}
