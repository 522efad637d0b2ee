import java.util.*;

public class Main {
    public static void main(String[] args) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 500_000; i++) text.append(i * 37 % 100_003).append(i % 3 == 2 ? '\n' : ' ');
        Scanner scanner = new Scanner(text.toString());
        long sum = 0;
        for (int i = 0; i < 500_000; i++) sum += scanner.nextInt();
        System.out.println(sum);
    }
}
