// 행과 열만 맞바꿔서 돌린다.
import java.util.*;

class Solution {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    int[][] cut(List<int[]> cells) {
        int top = cells.get(0)[0], bottom = top;
        int left = cells.get(0)[1], right = left;
        for (int[] cell : cells) {
            top = Math.min(top, cell[0]);
            bottom = Math.max(bottom, cell[0]);
            left = Math.min(left, cell[1]);
            right = Math.max(right, cell[1]);
        }
        int[][] shape = new int[bottom - top + 1][right - left + 1];
        for (int[] cell : cells) shape[cell[0] - top][cell[1] - left] = 1;
        return shape;
    }

    List<int[]> collect(int[][] grid, boolean[][] visited, int r, int c) {
        int n = grid.length;
        List<int[]> cells = new ArrayList<>();
        Queue<int[]> queue = new ArrayDeque<>();
        visited[r][c] = true;
        queue.add(new int[] {r, c});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            cells.add(cell);
            for (int d = 0; d < 4; d++) {
                int nr = cell[0] + DR[d], nc = cell[1] + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
                if (grid[nr][nc] != grid[r][c] || visited[nr][nc]) continue;
                visited[nr][nc] = true;
                queue.add(new int[] {nr, nc});
            }
        }
        return cells;
    }

    List<int[][]> findShapes(int[][] grid, int value) {
        int n = grid.length;
        boolean[][] visited = new boolean[n][n];
        List<int[][]> shapes = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (grid[r][c] == value && !visited[r][c]) {
                    shapes.add(cut(collect(grid, visited, r, c)));
                }
            }
        }
        return shapes;
    }

    int[][] rotate(int[][] shape) {
        int n = shape.length, m = shape[0].length;
        int[][] turned = new int[m][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) turned[c][r] = shape[r][c];
        }
        return turned;
    }

    int area(int[][] shape) {
        int count = 0;
        for (int[] row : shape) {
            for (int value : row) count += value;
        }
        return count;
    }

    public int solution(int[][] game_board, int[][] table) {
        Map<String, Integer> stock = new HashMap<>();
        for (int[][] piece : findShapes(table, 1)) {
            String key = Arrays.deepToString(piece);
            stock.put(key, stock.getOrDefault(key, 0) + 1);
        }
        int filled = 0;
        for (int[][] hole : findShapes(game_board, 0)) {
            for (int turn = 0; turn < 4; turn++) {
                String key = Arrays.deepToString(hole);
                if (stock.getOrDefault(key, 0) > 0) {
                    stock.put(key, stock.get(key) - 1);
                    filled += area(hole);
                    break;
                }
                hole = rotate(hole);
            }
        }
        return filled;
    }
}
