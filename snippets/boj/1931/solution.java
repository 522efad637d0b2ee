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
        int[][] meetings = new int[n][2]; // {시작, 끝}
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            meetings[i][0] = Integer.parseInt(st.nextToken());
            meetings[i][1] = Integer.parseInt(st.nextToken());
        }

        Arrays.sort(meetings, (a, b) -> {
            if (a[1] != b[1]) return Integer.compare(a[1], b[1]);
            // 끝이 같으면 길이 0인 회의가 뒤로 간다.
            return Integer.compare(a[0], b[0]);
        });
        int count = 0;
        int freeAt = 0;
        for (int[] meeting : meetings) {
            // --8<-- [start:consider]
            // 끝나는 순간에 바로 시작해도 된다.
            if (meeting[0] >= freeAt) {
                count++;
                freeAt = meeting[1];
            }
            // --8<-- [end:consider]
        }
        System.out.println(count);
    }
}
