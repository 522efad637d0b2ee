import java.util.*;

public class Main {
    static int counter = say("Main");
    int own = 5;

    static int say(String word) { System.out.println(word); return 1; }

    static class Late { static int value = say("Late"); static final int CONSTANT = 7; }
    static abstract class Base { int x = 1; Base() { show(); } abstract void show(); private int secret() { return 1; } int tell() { return secret(); } }
    static class Child extends Base implements Cloneable {
        int x = 2; long y;
        void show() { say("x=" + x + " " + super.x); }
        int secret() { return 2; }
        Child copy() throws Exception { return (Child) clone(); }
    }
    class Inner { int twice() { return own *= 2; } }
    sealed interface Shape permits Dot, Bar {}
    record Dot() implements Shape {}
    record Bar(int[] cells, char mark) implements Shape { Bar { if (cells == null) throw new IllegalArgumentException("none"); } }
    enum Mark { A, B, C }
    static class Closing implements AutoCloseable { public void close() { say("closed"); } }

    static int tidy(int n) {
        try {
            if (n == 0) return 1 / n;
            return n;
        } catch (ArithmeticException | NullPointerException e) {
            return -say(e.getMessage());
        } finally {
            say("finally " + n++);
        }
    }

    static int sum(int... values) { int s = 0; for (var v : values) s += v; return s; }

    public static void main(String[] args) throws Exception {
        say("" + Late.CONSTANT + Late.value + new Child().copy().tell() + new Main().new Inner().twice() + tidy(0) + tidy(4) + sum() + sum(1, 2));
        int i = 0;
        int[] a = new int[5];
        long[] b = {1, 2};
        a[i++] = i++ + i;
        a[a[0]] += i = 4;
        b[0] = b[1]++ + (b[1] <<= 33);
        i = i++ + ++i;
        Child child = new Child();
        long chained = child.y = b[1]-- - child.y++;
        char c = 'a';
        c += 1.7;
        byte small = (byte) 200;
        small >>>= 1;
        say(Arrays.toString(a) + Arrays.toString(b) + i + chained + c + small + (i > 3 ? 'x' : 0) + (i > 3 ? 1 : 2.0));
        outer:
        for (int r = 0; r < 4; r++) {
            int k = 0;
            do {
                if (k == 2) continue outer;
                if (r == 3) break outer;
                switch (r * 2 + k) {
                    case 0: say("zero");
                    case 1: say("one"); break;
                    case 1000: return;
                    case 3: continue;
                    default: say("other");
                }
                say(r + "," + k);
            } while (++k < 5);
        }
        while (i > 0) while (i > -2) { try { if (i-- % 4 == 0) throw new Error(); } catch (Error e) { continue; } finally { counter++; } }
        for (String word : "push Aa BB".split(" ")) say(switch (word) { case "Aa" -> "first"; case "BB" -> { yield "second"; } default -> word; });
        switch (Mark.B) { case A -> say("a"); case B, C -> say("b" + counter); }
        say("n" + (1 + switch (a[0]) { case 3 -> { try { yield a[9]; } catch (RuntimeException e) { yield 5; } } default -> 0; }));
        synchronized (Main.class) { say(child.getClass().getSimpleName() + a.getClass().getName() + new Dot() + new Dot().equals(new Dot())); }
        Object grid = new String[2][3][];
        say((grid instanceof Object[][]) + " " + (grid instanceof int[]) + (grid instanceof Cloneable) + (a instanceof Object) + a.equals(a));
        assert i > 100;
        try (Closing closing = new Closing()) {
            new Bar(null, 'x');
        }
    }
}
