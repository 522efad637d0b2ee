// 종이 전체는 확인하지 않고 자르기부터 한다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int[][] paper;

    static boolean isUniform(int top, int left, int size) {
        int color = paper[top][left];
        for (int r = top; r < top + size; r++) {
            for (int c = left; c < left + size; c++) {
                if (paper[r][c] != color) return false;
            }
        }
        return true;
    }

    static int[] counts = new int[2];

    static void cut(int top, int left, int size) {
        if (isUniform(top, left, size)) {
            counts[paper[top][left]]++;
            return;
        }
        int half = size / 2;
        cut(top, left, half);
        cut(top, left + half, half);
        cut(top + half, left, half);
        cut(top + half, left + half, half);
    }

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
        int mid = n / 2;
        cut(0, 0, mid);
        cut(0, mid, mid);
        cut(mid, 0, mid);
        cut(mid, mid, mid);
        System.out.println(counts[0]);
        System.out.println(counts[1]);
    }
}
