// 행과 열의 역할을 바꿔 사분면 번호를 매긴다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int visitOrder(int n, int r, int c) {
        int skipped = 0;
        for (int half = 1 << (n - 1); half > 0; half /= 2) {
            int quadrant = (c >= half ? 2 : 0) + (r >= half ? 1 : 0);
            skipped += quadrant * half * half;
            r %= half;
            c %= half;
        }
        return skipped;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int r = Integer.parseInt(st.nextToken());
        int c = Integer.parseInt(st.nextToken());
        System.out.println(visitOrder(n, r, c));
    }
}
