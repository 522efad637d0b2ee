// Z: 목표 칸이 든 사분면으로 내려가며 건너뛴 칸을 센다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // --8<-- [start:visit_order]
    static int visitOrder(int n, int r, int c) {
        // 답은 4^15 = 2^30보다 작아서 int에 들어간다.
        int skipped = 0;
        // 1 << (n - 1)은 2의 n - 1제곱이다.
        for (int half = 1 << (n - 1); half > 0; half /= 2) {
            // --8<-- [start:pick]
            int quadrant = (r >= half ? 2 : 0) + (c >= half ? 1 : 0);
            skipped += quadrant * half * half;
            // --8<-- [end:pick]
            r %= half;
            c %= half;
        }
        return skipped;
    }
    // --8<-- [end:visit_order]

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
