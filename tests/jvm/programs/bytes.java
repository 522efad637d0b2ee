// input: 3 10 -20 300 tail
import java.io.*;

public class Main {
    static int read() throws Exception {
        int c, n = System.in.read() & 15;
        boolean negative = n == 13;
        if (negative) n = System.in.read() & 15;
        while ((c = System.in.read()) > 32) n = (n << 3) + (n << 1) + (c & 15);
        return negative ? ~n + 1 : n;
    }

    public static void main(String[] args) throws Exception {
        for (int n = read(); n > 0; n--) System.out.println(read());
        byte[] two = new byte[2];
        new DataInputStream(System.in).read(two, 0, 2);
        System.out.print(new String(two) + new String(System.in.readAllBytes(), "UTF-8"));
        System.setIn(new ByteArrayInputStream("7".getBytes()));
        System.out.println(new java.util.Scanner(System.in).nextInt());
        System.out.println(new File("input.txt").exists() + " " + System.getProperty("ONLINE_JUDGE"));
        System.out.write('x');
        BufferedWriter forgotten = new BufferedWriter(new OutputStreamWriter(System.out));
        forgotten.write("never flushed");
    }
}
