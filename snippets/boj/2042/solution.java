import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // 리프 노드의 수. N 이상인 2의 거듭제곱이다.
    static int leaves = 1;
    static long[] tree;

    static void assign(int b, long c) {
        // 배열의 뒤쪽 절반이 리프 노드이고, b는 1부터다.
        int i = leaves + b - 1;
        tree[i] = c;
        while (i > 1) {
            i /= 2;
            tree[i] = tree[2 * i] + tree[2 * i + 1];
        }
    }

    static long query(int b, int c) {
        int left = leaves + b - 1;
        int right = leaves + c - 1;
        long total = 0;
        while (left <= right) {
            // 형제가 구간 밖이면 부모를 못 쓴다.
            if (left % 2 == 1) {
                total += tree[left];
                left++;
            }
            if (right % 2 == 0) {
                total += tree[right];
                right--;
            }
            left /= 2;
            right /= 2;
        }
        return total;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br =
            new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        while (leaves < n) {
            leaves *= 2;
        }
        tree = new long[2 * leaves];
        for (int i = 0; i < n; i++) {
            tree[leaves + i] = Long.parseLong(br.readLine());
        }
        // 자식의 번호가 더 크므로 거꾸로 채운다.
        for (int i = leaves - 1; i >= 1; i--) {
            tree[i] = tree[2 * i] + tree[2 * i + 1];
        }
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < m + k; i++) {
            st = new StringTokenizer(br.readLine());
            int kind = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            // 1번 명령의 c는 위치가 아니라 값이다.
            long c = Long.parseLong(st.nextToken());
            if (kind == 1) {
                assign(b, c);
            } else {
                out.append(query(b, (int) c)).append('\n');
            }
        }
        System.out.print(out);
    }
}
