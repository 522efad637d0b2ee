// input: index
// input: negative
// input: unboxed
// input: field
// input: long
// input: cast
// input: store
// input: size
// input: modified
// input: stack
// input: queue
// input: parse
// input: substring
// input: copy
// input: compare
// input: fixed
// input: initializer
// input: wrapped
// input: file
// input: format
// input: lambda
// input: exit
// input: thread
// input: caught
import java.io.*;
import java.util.*;

public class Main {
    static class Broken { static int[] table = new int[-1]; }
    static class Node { Node next; }

    static int at(int[] values, int index) {
        return values[index];
    }

    public static void main(String[] args) throws Exception {
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
        int zero = list.size() - 3;
        System.out.println("before");
        switch (new Scanner(System.in).next()) {
            case "index" -> at(new int[3], 3);
            case "negative" -> (new long[20][2])[zero - 1][0] = 1;
            case "unboxed" -> zero = new HashMap<String, Integer>().get("a");
            case "field" -> new Node().next.next = null;
            case "long" -> System.out.println(5L % zero);
            case "cast" -> System.out.println((String) (Object) list);
            case "store" -> ((Object[]) new String[1])[0] = 1;
            case "size" -> System.out.println(new int[2][zero - 1].length);
            case "modified" -> { for (Integer each : list) list.add(each); }
            case "stack" -> new Stack<Integer>().peek();
            case "queue" -> new ArrayDeque<Integer>().remove();
            case "parse" -> Integer.parseInt("1 2");
            case "substring" -> "abc".substring(2, 1);
            case "copy" -> System.arraycopy(new int[2], 1, new int[2], 0, 2);
            case "compare" -> new PriorityQueue<>(List.of(new Node(), new Node()));
            case "fixed" -> Arrays.asList(1).add(2);
            case "initializer" -> System.out.println(Broken.table.length);
            case "wrapped" -> {
                try {
                    at(null, 0);
                } catch (NullPointerException e) {
                    throw new IllegalStateException(e);
                }
            }
            case "file" -> System.setIn(new FileInputStream("src/input.txt"));
            case "format" -> System.out.printf("%d", 1.5);
            case "lambda" -> list.forEach(each ->
                System.out.println(6 / (each - 2)));
            case "exit" -> { try { System.exit(3); } finally { System.out.println("never"); } }
            case "thread" -> new Thread(() -> at(new int[0], 0)).start();
            case "caught" -> { try { list.get(7); } catch (Exception e) { e.printStackTrace(); System.out.println(e); } }
        }
        System.out.println("after");
    }
}
