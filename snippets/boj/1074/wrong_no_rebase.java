// 사분면으로 내려간 뒤에도 처음 좌표를 그대로 쓴다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int visitOrder(int n, int r, int c) {
        int skipped = 0;
        for (int half = 1 << (n - 1); half > 0; half /= 2) {
            int quadrant = (r >= half ? 2 : 0) + (c >= half ? 1 : 0);
            skipped += quadrant * half * half;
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
