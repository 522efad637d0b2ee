// 기초 수학: 약수, 소수, 최대공약수, 나머지, 진법.
import java.util.*;

public class Main {
    // --8<-- [start:divisors]
    static List<Integer> divisors(int n) {
        List<Integer> found = new ArrayList<>();
        for (int d = 1; (long) d * d <= n; d++) {
            // --8<-- [start:divide]
            if (n % d == 0) {
                found.add(d);
                // 6 × 6처럼 짝이 자신이면 한 번만 넣는다.
                if (d != n / d) found.add(n / d);
            }
            // --8<-- [end:divide]
        }
        Collections.sort(found);
        return found;
    }
    // --8<-- [end:divisors]

    // --8<-- [start:is_prime]
    static boolean isPrime(long n) {
        if (n < 2) return false;
        // d가 int이면 d * d가 넘칠 수 있다.
        for (long d = 2; d * d <= n; d++) {
            if (n % d == 0) return false;
        }
        return true;
    }
    // --8<-- [end:is_prime]

    // --8<-- [start:primes_up_to]
    static List<Integer> primesUpTo(int n) {
        boolean[] erased = new boolean[n + 1];
        List<Integer> primes = new ArrayList<>();
        for (int p = 2; p <= n; p++) {
            if (erased[p]) continue;
            // 더 작은 소수의 배수가 아니므로 소수다.
            primes.add(p);
            for (int multiple = 2 * p; multiple <= n; multiple += p) {
                erased[multiple] = true;
            }
        }
        return primes;
    }
    // --8<-- [end:primes_up_to]

    // --8<-- [start:gcd]
    static long gcd(long a, long b) {
        while (b != 0) {
            long rest = a % b;
            a = b;
            b = rest;
        }
        return a;
    }
    // --8<-- [end:gcd]

    // --8<-- [start:factorial_mod]
    // 1부터 n까지의 곱을 mod로 나눈 나머지.
    static long factorialMod(int n, int mod) {
        // 나머지는 int에 들어가도 곱은 넘친다.
        long result = 1 % mod;
        for (int i = 2; i <= n; i++) result = result * i % mod;
        return result;
    }
    // --8<-- [end:factorial_mod]

    // --8<-- [start:to_base]
    // 0 이상인 n을 2~10진법으로 쓴 문자열.
    static String toBase(long n, int base) {
        if (n == 0) return "0";
        StringBuilder digits = new StringBuilder();
        while (n > 0) {
            digits.append(n % base);
            n /= base;
        }
        // 낮은 자리부터 나왔으므로 뒤집는다.
        return digits.reverse().toString();
    }

    static long fromBase(String digits, int base) {
        long n = 0;
        for (char digit : digits.toCharArray()) {
            n = n * base + (digit - '0');
        }
        return n;
    }
    // --8<-- [end:to_base]

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), a = in.nextInt(), b = in.nextInt();
        System.out.println(divisors(n));
        System.out.println(isPrime(n) ? 1 : 0);
        System.out.println(primesUpTo(b));
        System.out.println(gcd(a, b) + " " + factorialMod(b, 1_000_000_007));
        System.out.println(toBase(b, 3) + " " + fromBase(toBase(a, 3), 3));
    }
}
