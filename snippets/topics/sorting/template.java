// 정렬: 삽입 정렬, 정렬 기준, 정렬한 뒤 이웃끼리 비교하기.
import java.util.*;

public class Main {
    // --8<-- [start:insertion]
    static void insertionSort(int[] a) {
        for (int i = 1; i < a.length; i++) {
            // --8<-- [start:insert]
            // 왼쪽 이웃이 더 큰 동안 자리를 바꾼다.
            int j = i;
            while (j > 0 && a[j - 1] > a[j]) {
                int left = a[j - 1];
                a[j - 1] = a[j];
                a[j] = left;
                j--;
            }
            // --8<-- [end:insert]
        }
    }
    // --8<-- [end:insertion]

    // --8<-- [start:compare]
    static class Student {
        String name;
        int score;

        Student(String name, int score) {
            this.name = name;
            this.score = score;
        }
    }

    // a가 앞이면 음수다.
    static int compare(Student a, Student b) {
        if (a.score != b.score) {
            return Integer.compare(b.score, a.score);
        }
        return a.name.compareTo(b.name);
    }
    // --8<-- [end:compare]

    // --8<-- [start:rank]
    static void rank(List<Student> students) {
        students.sort((a, b) -> compare(a, b));
    }
    // --8<-- [end:rank]

    // --8<-- [start:rows]
    static void sortRows(int[][] rows) {
        // 1번 칸이 작은 순, 같으면 0번 칸이 작은 순.
        Arrays.sort(rows, (a, b) -> {
            if (a[1] != b[1]) return Integer.compare(a[1], b[1]);
            return Integer.compare(a[0], b[0]);
        });
    }
    // --8<-- [end:rows]

    // --8<-- [start:descending]
    static List<Integer> descending(int[] values) {
        // int[]에는 기준을 줄 수 없어 리스트로 옮긴다.
        List<Integer> a = new ArrayList<>();
        for (int x : values) a.add(x);
        a.sort(Collections.reverseOrder());
        return a;
    }
    // --8<-- [end:descending]

    // --8<-- [start:gap]
    // values에는 수가 둘 이상 있다.
    static int smallestGap(int[] values) {
        int[] a = values.clone();
        Arrays.sort(a);
        int best = a[1] - a[0];
        for (int i = 2; i < a.length; i++) {
            best = Math.min(best, a[i] - a[i - 1]);
        }
        return best;
    }
    // --8<-- [end:gap]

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
        // --8<-- [start:read]
        int[] a = readInts(in);
        // --8<-- [end:read]
        System.out.println(smallestGap(a));
        System.out.println(descending(a));
        insertionSort(a);
        System.out.println(Arrays.toString(a));
        int n = in.nextInt();
        List<Student> students = new ArrayList<>();
        int[][] rows = new int[n][];
        for (int i = 0; i < n; i++) {
            students.add(new Student(in.next(), in.nextInt()));
            rows[i] = new int[] {i, students.get(i).score};
        }
        rank(students);
        sortRows(rows);
        for (int i = 0; i < n; i++) {
            System.out.println(students.get(i).name + " " + rows[i][0]);
        }
    }
}
