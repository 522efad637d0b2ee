import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int[] times = new int[n];
        StringTokenizer st = new StringTokenizer(br.readLine());
        for (int i = 0; i < n; i++) {
            times[i] = Integer.parseInt(st.nextToken());
        }

        // 앞사람의 시간일수록 여러 번 더해진다.
        Arrays.sort(times);
        int clock = 0;
        int total = 0;
        for (int time : times) {
            // --8<-- [start:serve]
            // 자기가 쓰는 시간까지 더해야 끝난다.
            clock += time;
            total += clock;
            // --8<-- [end:serve]
        }
        System.out.println(total);
    }
}
