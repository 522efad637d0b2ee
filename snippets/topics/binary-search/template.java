// 이분 탐색: 정렬된 배열에서 찾기와 답을 탐색하기.
import java.util.*;

public class Main {
    // --8<-- [start:lower_bound]
    // x 이상인 첫 칸. 없으면 배열의 길이다.
    static int lowerBound(int[] a, int x) {
        int low = 0, high = a.length - 1;
        int answer = a.length;
        while (low <= high) {
            int mid = (low + high) / 2;
            if (a[mid] >= x) {
                // --8<-- [start:go_left]
                // 저장해 두고, 더 왼쪽에도 있는지 본다.
                answer = mid;
                high = mid - 1;
                // --8<-- [end:go_left]
            } else {
                // --8<-- [start:go_right]
                low = mid + 1;
                // --8<-- [end:go_right]
            }
        }
        return answer;
    }
    // --8<-- [end:lower_bound]

    // --8<-- [start:upper_bound]
    // x보다 큰 첫 칸. 없으면 배열의 길이다.
    static int upperBound(int[] a, int x) {
        int low = 0, high = a.length - 1;
        int answer = a.length;
        while (low <= high) {
            int mid = (low + high) / 2;
            if (a[mid] > x) {
                answer = mid;
                high = mid - 1;
            } else {
                low = mid + 1;
            }
        }
        return answer;
    }
    // --8<-- [end:upper_bound]

    // --8<-- [start:days]
    static long daysNeeded(int[] books, long pace) {
        long days = 0;
        for (int pages : books) {
            // 올림한 몫. 한 쪽만 남아도 하루가 든다.
            days += (pages + pace - 1) / pace;
        }
        return days;
    }
    // --8<-- [end:days]

    // --8<-- [start:pace]
    static long slowestPace(int[] books, int days) {
        // low + high가 int를 넘을 수 있다.
        long low = 1, high = 1;
        for (int pages : books) high = Math.max(high, pages);
        // 하루에 한 권씩 끝내는 속도는 언제나 된다.
        long answer = high;
        while (low <= high) {
            long mid = (low + high) / 2;
            if (daysNeeded(books, mid) <= days) {
                // 저장해 두고, 더 느려도 되는지 본다.
                answer = mid;
                high = mid - 1;
            } else {
                low = mid + 1;
            }
        }
        return answer;
    }
    // --8<-- [end:pace]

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
        int[] a = readInts(in);
        int x = readInts(in)[0];
        System.out.println(lowerBound(a, x) + " " + upperBound(a, x));
        int[] books = readInts(in);
        System.out.println(slowestPace(books, in.nextInt()));
    }
}
