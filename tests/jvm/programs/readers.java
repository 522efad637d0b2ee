// input: 2 3\n1 2 3\n4 5 6\n12 -7\nrest of it\n가나다
// input: 2 3\n1 2 3
// input: 2 3\n1 2 3\n4 5
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    static BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

    public static void main(String args[]) throws IOException {
        int[] size = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        int[][] map = new int[size[0]][size[1]];
        for (int[] row : map) {
            StringTokenizer st = new StringTokenizer(br.readLine(), " ");
            for (int j = 0; j < row.length; j++) row[j] = Integer.parseInt(st.nextToken());
        }
        bw.write(Arrays.deepToString(map));
        bw.newLine();
        bw.write(65);
        bw.flush();
        StreamTokenizer tokens = new StreamTokenizer(new StringReader(br.readLine()));
        PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) out.println((int) tokens.nval);
        br.lines().map(s -> s.getBytes().length + s.replaceAll("\\s+", "_")).forEach(out::println);
        out.printf("%s%n", br.readLine());
        out.close();
        System.out.println("closed");
    }
}
