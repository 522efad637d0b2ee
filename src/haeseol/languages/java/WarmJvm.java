import java.io.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/** Compiles and runs many programs in one JVM. See warm.py for the other end. */
public class WarmJvm {
    static final String UNDECIDED = "undecided";
    static final double MEGABYTE = 1 << 20;
    /** Past this we collect, so that no run is likely to, and most of the heap is never touched. */
    static final double IDLE_BYTES = 40 * MEGABYTE;
    /** So small that a recursion whose depth counts as memory overflows, and gets a real process. */
    static final long STACK_BYTES = 2L << 20;

    /** The classes that keep nothing from one run to the next, and reach nothing outside the JVM. */
    static final Pattern SELF_CONTAINED = Pattern.compile(
        "java\\.lang\\.(Object|String\\w*|CharSequence|Character|Boolean|Byte|Short|Integer|Long|Float"
        + "|Double|Number|Void|(Strict)?Math|System|Class|ClassLoader|Enum|Record|Comparable|Iterable"
        + "|Cloneable|AutoCloseable|Appendable|Runnable|Thread|ThreadGroup|Throwable|\\w*(Exception|Error))"
        + "|java\\.lang\\.(invoke|runtime)\\..*"
        + "|java\\.util\\.(?!Locale|TimeZone|Timer|ServiceLoader)[\\w$]+"
        + "|java\\.util\\.(function|stream|regex|concurrent\\.atomic)\\..*|java\\.(math|text)\\..*"
        + "|java\\.io\\.(?!File|RandomAccessFile|Console)\\w+|java\\.nio\\.charset\\..*");

    static class Exit extends Error {}

    static volatile Integer status;
    static volatile boolean undecided;

    public static void main(String[] unused) throws Exception {
        BlockingQueue<String> requests = listen(System.in);
        PrintStream replies = System.out;
        Properties properties = (Properties) System.getProperties().clone();
        while (true) {
            String[] words = requests.take().split("\t");
            System.setProperties((Properties) properties.clone());
            if (usedBytes() > IDLE_BYTES) System.gc();
            if (words[0].equals("run")) replies.println(run(words[1], words[2], words[3], Double.parseDouble(words[4])));
            else replies.println((words[0].equals("compile") ? compile(words) : 0) + " 0 0");
        }
    }

    /** The pipe closes when our parent dies, and that ends us even in the middle of a run. */
    static BlockingQueue<String> listen(InputStream pipe) {
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        new Thread(() -> {
            try {
                new BufferedReader(new InputStreamReader(pipe, StandardCharsets.UTF_8)).lines().forEach(lines::add);
            } finally {
                Runtime.getRuntime().halt(0);
            }
        }).start();
        return lines;
    }

    static int compile(String[] words) throws IOException {
        try (OutputStream log = new FileOutputStream(words[1])) {
            return ToolProvider.getSystemJavaCompiler().run(null, log, log, Arrays.copyOfRange(words, 2, words.length));
        }
    }

    /** A new one gives each run its own static fields, and sees each library class that it uses. */
    static class Loader extends URLClassLoader {
        Loader(String classes) throws IOException {
            super(new URL[] {new File(classes).toURI().toURL()}, ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.contains(".") && !SELF_CONTAINED.matcher(name).matches()) {
                undecided = true;
                throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
        }
    }

    static String run(String folder, String classes, String name, double seconds) throws Exception {
        try (Loader loader = new Loader(classes);
                InputStream in = new FileInputStream(new File(folder, "stdin"));
                OutputStream out = new FileOutputStream(new File(folder, "stdout"));
                OutputStream err = new FileOutputStream(new File(folder, "stderr"))) {
            System.setIn(new BufferedInputStream(in));
            System.setOut(new PrintStream(new BufferedOutputStream(out, 128), true, "UTF-8"));
            System.setErr(new PrintStream(err, true, "UTF-8"));
            status = null;
            undecided = false;
            // Closed at once, so that a `finally` or a `catch` after the exit can write nothing.
            System.getProperties().put("haeseol.exit", (IntConsumer) code -> {
                if (status == null) status = code;
                try { out.close(); err.close(); } catch (IOException e) { /* already closed */ }
                throw new Exit();
            });
            long collections = collections(), used = usedBytes(), began = System.nanoTime();
            ThreadGroup group = new ThreadGroup("main");
            new Thread(group, () -> callMain(loader, name), "main", STACK_BYTES).start();
            awaitAll(group, began + (long) (seconds * 1e9));
            // Without a collection, the heap has grown by all that the program allocated.
            if (undecided || collections() != collections) return UNDECIDED;
            double taken = (System.nanoTime() - began) / 1e9;
            return (status == null ? 0 : status & 0xFF) + " " + taken + " " + (usedBytes() - used) / MEGABYTE;
        }
    }

    static void callMain(ClassLoader loader, String name) {
        try {
            Method entry = loader.loadClass(name).getMethod("main", String[].class);
            if (entry.getReturnType() != void.class) throw new NoSuchMethodException("main");
            entry.setAccessible(true);
            entry.invoke(null, (Object) new String[0]);
        } catch (Throwable e) {
            Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
            if (cause instanceof VirtualMachineError) undecided = true;
            System.err.print("Exception in thread \"main\" ");
            cause.printStackTrace();
            if (status == null) status = 1;
        }
    }

    /** A thread cannot be stopped, so one that is late, or that a real JVM would cut short, ends us. */
    static void awaitAll(ThreadGroup group, long deadline) throws InterruptedException {
        for (Thread[] left = new Thread[1]; group.enumerate(left) > 0; ) {
            long millis = (deadline - System.nanoTime()) / 1_000_000;
            if (millis <= 0 || left[0].isDaemon()) Runtime.getRuntime().halt(0);
            left[0].join(millis);
        }
    }

    static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static long collections() {
        long count = 0;
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            count += collector.getCollectionCount();
        }
        return count;
    }
}
