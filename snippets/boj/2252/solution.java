// 줄 세우기: 앞에 설 사람이 다 선 학생부터 세운다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        // --8<-- [start:build]
        List<List<Integer>> behind = new ArrayList<>();
        for (int i = 0; i <= n; i++) {
            behind.add(new ArrayList<>());
        }
        int[] indegree = new int[n + 1];
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            // 같은 쌍이 또 나와도 양쪽에 똑같이 센다.
            behind.get(a).add(b);
            indegree[b]++;
        }
        // --8<-- [end:build]

        // --8<-- [start:sort]
        // --8<-- [start:seed]
        Queue<Integer> ready = new ArrayDeque<>();
        for (int student = 1; student <= n; student++) {
            if (indegree[student] == 0) {
                ready.add(student);
            }
        }
        // --8<-- [end:seed]
        StringBuilder sb = new StringBuilder();
        while (!ready.isEmpty()) {
            // --8<-- [start:place]
            int student = ready.poll();
            sb.append(student).append(' ');
            for (int later : behind.get(student)) {
                indegree[later]--;
                // 앞에 설 사람이 모두 서야 차례가 온다.
                if (indegree[later] == 0) {
                    ready.add(later);
                }
            }
            // --8<-- [end:place]
        }
        System.out.println(sb);
        // --8<-- [end:sort]
    }
}
