// 큐와 덱: 차례대로 처리하기와 양 끝 쓰기.
import java.util.*;

public class Main {
    // --8<-- [start:finish_order]
    // 한 장씩 돌아가며 인쇄할 때 문서가 끝나는 순서.
    static List<Integer> finishOrder(int[] pages) {
        // --8<-- [start:line]
        // {문서 번호, 남은 장수}
        Queue<int[]> queue = new ArrayDeque<>();
        for (int i = 0; i < pages.length; i++) {
            queue.add(new int[] {i, pages[i]});
        }
        List<Integer> finished = new ArrayList<>();
        // --8<-- [end:line]
        while (!queue.isEmpty()) {
            // --8<-- [start:turn]
            int[] front = queue.poll();
            int number = front[0], left = front[1];
            if (left > 1) {
                queue.add(new int[] {number, left - 1});
            } else {
                finished.add(number);
            }
            // --8<-- [end:turn]
        }
        return finished;
    }
    // --8<-- [end:finish_order]

    // --8<-- [start:undo_history]
    // <가 실행 취소일 때, 아직 취소할 수 있는 작업들.
    static String undoHistory(String keys, int limit) {
        Deque<Character> history = new ArrayDeque<>();
        for (char key : keys.toCharArray()) {
            // --8<-- [start:press]
            if (key != '<') {
                history.addLast(key);
                if (history.size() > limit) history.pollFirst();
            } else if (!history.isEmpty()) {
                history.pollLast();
            }
            // --8<-- [end:press]
        }
        StringBuilder text = new StringBuilder();
        for (char key : history) text.append(key);
        return text.toString();
    }
    // --8<-- [end:undo_history]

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
        System.out.println(finishOrder(readInts(in)));
        System.out.println(undoHistory(in.next(), 3));
    }
}
