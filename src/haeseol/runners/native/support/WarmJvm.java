import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.function.IntConsumer;
import javax.tools.ToolProvider;

/** Compiles and runs many programs in one JVM. See warm.py for the other end. */
public class WarmJvm {
    static class Exit extends Error {}

    static volatile Integer status;

    public static void main(String[] unused) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = System.out;
        Properties properties = (Properties) System.getProperties().clone();
        for (String line; (line = requests.readLine()) != null; ) {
            String[] words = line.split("\t");
            System.setProperties((Properties) properties.clone());
            replies.println(words[0].equals("compile") ? compile(words) : run(words[1], words[2], words[3]));
        }
        Runtime.getRuntime().halt(0);
    }

    static int compile(String[] words) throws IOException {
        try (OutputStream log = new FileOutputStream(words[1])) {
            return ToolProvider.getSystemJavaCompiler().run(null, log, log, Arrays.copyOfRange(words, 2, words.length));
        }
    }

    /** A new class loader gives each run its own static fields. */
    static int run(String folder, String classes, String name) throws Exception {
        URL[] path = {new File(classes).toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
                InputStream in = new FileInputStream(new File(folder, "stdin"));
                OutputStream out = new FileOutputStream(new File(folder, "stdout"));
                OutputStream err = new FileOutputStream(new File(folder, "stderr"))) {
            System.setIn(new BufferedInputStream(in));
            System.setOut(new PrintStream(new BufferedOutputStream(out, 128), true, "UTF-8"));
            System.setErr(new PrintStream(err, true, "UTF-8"));
            status = null;
            // Closed at once, so that a `finally` or a `catch` after the exit can write nothing.
            System.getProperties().put("haeseol.exit", (IntConsumer) code -> {
                if (status == null) status = code;
                try { out.close(); err.close(); } catch (IOException e) { /* already closed */ }
                throw new Exit();
            });
            ThreadGroup group = new ThreadGroup("main");
            Thread main = new Thread(group, () -> {
                try {
                    Method entry = loader.loadClass(name).getMethod("main", String[].class);
                    entry.setAccessible(true);
                    entry.invoke(null, (Object) new String[0]);
                } catch (Throwable e) {
                    Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
                    System.err.print("Exception in thread \"main\" ");
                    cause.printStackTrace();
                    if (status == null) status = 1;
                }
            }, "main", 512L << 20);
            main.start();
            main.join();
            for (Thread[] left = new Thread[1]; group.enumerate(left) > 0; ) left[0].join();
            return status == null ? 0 : status & 0xFF;
        }
    }
}
