import java.math.*;
import java.text.*;
import java.time.*;
import java.time.temporal.ChronoUnit;
import java.util.*;

public class Main {
    public static void main(String[] args) {
        System.out.printf("%5d|%-5d|%05d|%,d|%x|%o|%c|%b|%10s|%%|%+d%n", 42, 42, 42, 1234567L, -1, 8, 'A', true, "한글", 3);
        System.out.println(String.format("%.3f %.0f %10.2f %e %.9f %g", 2.0005, 2.5, -1 / 3.0, 12345.678, 1f / 3, 0.00001234));
        System.out.println(new DecimalFormat("#,##0.00").format(1234567.895) + " " + NumberFormat.getInstance().format(1e7 / 3));
        System.out.println(1e7 + " " + 1e-4 + " " + 100f / 3 + " " + (0.1 + 0.2) + " " + 1 / 0.0 + " " + -0.0 + " " + 0.0 / 0);
        System.out.println(Double.parseDouble("1.25e-3") + Float.parseFloat("0.1") + " " + Math.round(-2.5) + Math.rint(2.5));
        System.out.println(Integer.toBinaryString(-5) + Long.toHexString(-5) + Integer.toString(255, 36) + Long.parseLong("-zz", 36));
        System.out.println(Long.MIN_VALUE + " " + Integer.MIN_VALUE + Integer.bitCount(-7) + Long.numberOfTrailingZeros(1L << 40));
        BigInteger big = BigInteger.ONE;
        for (int i = 2; i <= 600; i++) big = big.multiply(BigInteger.valueOf(i));
        System.out.println(big + " " + big.mod(new BigInteger("1000000007")) + " " + big.sqrt().bitLength());
        System.out.println(BigInteger.TWO.modPow(big, BigInteger.valueOf(998244353)) + " " + BigInteger.valueOf(97).isProbablePrime(10));
        System.out.println(new BigDecimal("1.1").pow(20).toPlainString() + " " + BigDecimal.TEN.divide(new BigDecimal(3), 5, RoundingMode.HALF_UP));
        LocalDate day = LocalDate.of(2016, 5, 24);
        System.out.println(day.getDayOfWeek() + " " + day.plusMonths(9) + ChronoUnit.DAYS.between(day, LocalDate.parse("2020-01-01")));
        System.out.println(LocalTime.parse("09:10", java.time.format.DateTimeFormatter.ofPattern("HH:mm")).plusMinutes(55));
        System.out.println("%s-%s".formatted(1, null) + "ab".repeat(3) + " x ".strip() + String.join(",", List.of("a", "b")));
        System.out.println(String.format(Locale.KOREA, "%.1f", 1.25) + "a.b..".split("\\.").length + "Ab1".matches("[A-Z]\\w+"));
        System.out.println(Character.isLetter('가') + " " + Character.getNumericValue('7') + (char) ('a' + 2) + 'a' + 1 + "😀".codePointCount(0, 2));
        System.out.println("""
            two
              lines""".lines().count() + "İ한".toLowerCase().length() + "b".compareToIgnoreCase("A") + "x".concat("y").intern());
        StringBuffer buffer = new StringBuffer("hello");
        buffer.insert(0, 1.5).deleteCharAt(3).append(Integer.valueOf(3)).append(new char[] {'é'}).setCharAt(0, '힣');
        System.out.println(buffer);
        java.util.regex.Matcher m = java.util.regex.Pattern.compile("(\\d+)([SDT])([*#]?)").matcher("1S2D*10T");
        while (m.find()) System.out.println(m.group(1) + m.group(2) + m.start());
    }
}
