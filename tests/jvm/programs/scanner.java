// input: 3\n10 -20 +30\n2.5 1,000 9999999999\n안녕 세상\nabc true 123456789012345678901234567890
// input: 3\n10 20
// input: x
package baekjoon.silver;

import java.awt.Point;
import java.beans.Visibility;
import java.lang.reflect.Array;
import java.sql.SQLOutput;
import java.util.Scanner;
import javax.swing.*;
import org.w3c.dom.Node;

public class BOJ_1000_더하기 {
    public static void main(String[] args) {
        try (Scanner sc = new Scanner(System.in)) {
            int n = sc.nextInt(), 합 = 0;
            while (n-- > 0) 합 += sc.nextInt();
            System.out.println(합 + " " + sc.nextDouble() + " " + sc.nextInt() + " " + sc.nextLong());
            sc.nextLine();
            String line = sc.nextLine();
            System.out.println(line + line.length() + (int) line.charAt(0) + new StringBuilder(line).reverse());
            System.out.println(sc.next().toUpperCase() + sc.nextBoolean() + sc.hasNextInt() + sc.nextBigInteger());
            Point p = new Point(3, 4);
            System.out.println(sc.hasNext() + " " + p + p.distance(0, 0) + p.equals(new Point(3, 4)) + p.hashCode());
        }
    }
}
