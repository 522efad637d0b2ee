// 오큰수: 답을 기다리는 위치를 단조 스택에 쌓는다.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    static int[] nextGreater(int[] a) {
        // 끝까지 스택에 남는 위치의 답은 -1이다.
        int[] answer = new int[a.length];
        Arrays.fill(answer, -1);
        // 값은 바닥에서 위로 갈수록 작거나 같다.
        Deque<Integer> stack = new ArrayDeque<>();
        for (int i = 0; i < a.length; i++) {
            while (!stack.isEmpty() && a[stack.peek()] < a[i]) {
                // --8<-- [start:resolve]
                answer[stack.pop()] = a[i];
                // --8<-- [end:resolve]
            }
            // --8<-- [start:wait]
            stack.push(i);
            // --8<-- [end:wait]
        }
        return answer;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int[] a = new int[n];
        for (int i = 0; i < n; i++) {
            a[i] = Integer.parseInt(st.nextToken());
        }
        // print를 100만 번 부르지 않도록 모아서 출력한다.
        StringBuilder sb = new StringBuilder();
        for (int x : nextGreater(a)) {
            sb.append(x).append(' ');
        }
        System.out.println(sb);
    }
}
