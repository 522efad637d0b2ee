// 색종이 만들기: 한 색이면 멈추고, 아니면 넷으로 자른다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int[][] paper;

    // --8<-- [start:is_uniform]
    static boolean isUniform(int top, int left, int size) {
        int color = paper[top][left];
        for (int r = top; r < top + size; r++) {
            for (int c = left; c < left + size; c++) {
                if (paper[r][c] != color) return false;
            }
        }
        return true;
    }
    // --8<-- [end:is_uniform]

    // --8<-- [start:cut]
    // 색을 인덱스로 쓴다: 0은 흰색, 1은 파란색.
    static int[] counts = new int[2];

    static void cut(int top, int left, int size) {
        // 한 칸은 늘 한 색이라 여기서 멈춘다.
        if (isUniform(top, left, size)) {
            // --8<-- [start:keep]
            counts[paper[top][left]]++;
            // --8<-- [end:keep]
            return;
        }
        // --8<-- [start:split]
        int half = size / 2;
        cut(top, left, half);
        cut(top, left + half, half);
        cut(top + half, left, half);
        cut(top + half, left + half, half);
        // --8<-- [end:split]
    }
    // --8<-- [end:cut]

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        paper = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int c = 0; c < n; c++) {
                paper[r][c] = Integer.parseInt(st.nextToken());
            }
        }
        cut(0, 0, n);
        System.out.println(counts[0]);
        System.out.println(counts[1]);
    }
}
