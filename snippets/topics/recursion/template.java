// 재귀와 분할 정복: 하나씩 줄이는 재귀와 반으로 나누는 재귀.
import java.util.*;

public class Main {
    // --8<-- [start:digit_sum]
    // 0 이상인 n의 각 자리 숫자의 합.
    static int digitSum(int n) {
        if (n < 10) {
            // --8<-- [start:base]
            return n;
            // --8<-- [end:base]
        }
        // --8<-- [start:shrink]
        int rest = digitSum(n / 10);
        // --8<-- [end:shrink]
        // --8<-- [start:add]
        return rest + n % 10;
        // --8<-- [end:add]
    }
    // --8<-- [end:digit_sum]

    // --8<-- [start:merge_sort]
    // items를 정렬한 배열.
    static int[] mergeSort(int[] items) {
        int n = items.length;
        // 빈 배열도 여기서 멈춰야 한다.
        if (n <= 1) return items;
        // --8<-- [start:divide]
        int mid = n / 2;
        int[] left = mergeSort(Arrays.copyOfRange(items, 0, mid));
        // --8<-- [end:divide]
        int[] right = mergeSort(Arrays.copyOfRange(items, mid, n));
        // --8<-- [start:combine]
        return merge(left, right);
        // --8<-- [end:combine]
    }
    // --8<-- [end:merge_sort]

    // --8<-- [start:merge]
    static int[] merge(int[] a, int[] b) {
        int[] merged = new int[a.length + b.length];
        int i = 0, j = 0, k = 0;
        while (i < a.length && j < b.length) {
            // 남은 최솟값은 둘 중 한쪽의 맨 앞이다.
            if (a[i] <= b[j]) merged[k++] = a[i++];
            else merged[k++] = b[j++];
        }
        // 한쪽은 바닥났고 다른 쪽은 정렬되어 있다.
        while (i < a.length) merged[k++] = a[i++];
        while (j < b.length) merged[k++] = b[j++];
        return merged;
    }
    // --8<-- [end:merge]

    // --8<-- [start:deep]
    static long answer;

    static long sumTo(int n) {
        if (n == 0) return 0;
        return n + sumTo(n - 1);
    }

    static long solution(int n) {
        // 호출 스택이 64MB인 스레드에서 재귀를 돌린다.
        Thread deep = new Thread(null, () -> answer = sumTo(n), "", 1 << 26);
        deep.start();
        try {
            deep.join();  // 끝날 때까지 기다린다.
        } catch (InterruptedException e) {
            throw new RuntimeException(e);
        }
        return answer;
    }
    // --8<-- [end:deep]

    static int[] readInts(Scanner in) {
        String[] words = in.nextLine().split(" ");
        int[] a = new int[words.length];
        for (int i = 0; i < a.length; i++) {
            a[i] = Integer.parseInt(words[i]);
        }
        return a;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] items = readInts(in);
        System.out.println(digitSum(items[0]));
        System.out.println(Arrays.toString(mergeSort(items)));
        System.out.println(solution(items[0]));
    }
}
