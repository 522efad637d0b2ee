// 앞사람 한 명만 서도 큐에 넣는다.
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
        List<List<Integer>> behind = new ArrayList<>();
        for (int i = 0; i <= n; i++) {
            behind.add(new ArrayList<>());
        }
        int[] indegree = new int[n + 1];
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            behind.get(a).add(b);
            indegree[b]++;
        }

        Queue<Integer> ready = new ArrayDeque<>();
        for (int student = 1; student <= n; student++) {
            if (indegree[student] == 0) {
                ready.add(student);
            }
        }
        StringBuilder sb = new StringBuilder();
        boolean[] seen = new boolean[n + 1];
        while (!ready.isEmpty()) {
            int student = ready.poll();
            sb.append(student).append(' ');
            for (int later : behind.get(student)) {
                if (!seen[later]) {
                    seen[later] = true;
                    ready.add(later);
                }
            }
        }
        System.out.println(sb);
    }
}
