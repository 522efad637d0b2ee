// 한 행의 길이 자리에 행의 수를 쓴다.
class Solution {
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    static int rotate(int[][] grid, int[] query) {
        int r = query[0] - 1, c = query[1] - 1;
        int height = query[2] - query[0], width = query[3] - query[1];
        int[] moves = {width, height, width, height};
        int carry = grid[r][c];
        int smallest = carry;
        for (int d = 0; d < 4; d++) {
            for (int i = 0; i < moves[d]; i++) {
                r += DR[d];
                c += DC[d];
                int old = grid[r][c];
                grid[r][c] = carry;
                carry = old;
                smallest = Math.min(smallest, carry);
            }
        }
        return smallest;
    }

    public int[] solution(int rows, int columns, int[][] queries) {
        int[][] grid = new int[rows][columns];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                grid[r][c] = r * rows + c + 1;
            }
        }
        int[] answer = new int[queries.length];
        for (int i = 0; i < queries.length; i++) {
            answer[i] = rotate(grid, queries[i]);
        }
        return answer;
    }
}
