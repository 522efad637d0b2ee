import java.util.*;

public class Main {
    public static void main(String[] args) {
        for (int base : new int[] {2, 3, 5, 7, 10}) {
            long power = 1;
            for (int k = 0; power < 1e15; k++, power *= base) {
                double ratio = Math.log(power) / Math.log(base);
                System.out.println((long) Math.pow(base, k) + " " + (int) ratio + " " + Math.ceil(ratio) + " " + (int) Math.log10(power));
            }
        }
        for (int n = 1; n < 300; n += 7) {
            System.out.printf("%.9f %.9f %.9f %.9f %.9f%n", Math.sin(n), Math.atan2(n, 5), Math.exp(n / 50.0), Math.hypot(n, 3), Math.pow(n, 0.3));
            System.out.println(Math.cbrt(n * n * n) + " " + (int) Math.sqrt(n) + Math.floorMod(-n, 7) + Math.floorDiv(-n, 7));
        }
        System.out.println(Math.abs(Integer.MIN_VALUE) + " " + Math.max(-0.0, 0.0) + Math.min(1, Double.NaN) + Math.ceil(-0.5));
        Random random = new Random(42);
        System.out.println(random.nextInt(100) + " " + random.nextLong() + " " + random.nextBoolean() + (Math.random() < 1));
        System.out.println(Math.multiplyExact(1 << 20, 1 << 20));
    }
}
