// 제곱근 바로 앞까지만 나눠 본다.
import java.util.HashSet;
import java.util.Set;

class Solution {
    Set<Integer> found = new HashSet<>();
    boolean[] used;

    boolean isPrime(int n) {
        if (n < 2) return false;
        for (int d = 2; d * d < n; d++) {
            if (n % d == 0) return false;
        }
        return true;
    }

    void extend(String numbers, int value) {
        found.add(value);
        for (int i = 0; i < numbers.length(); i++) {
            if (used[i]) continue;
            int digit = numbers.charAt(i) - '0';
            used[i] = true;
            extend(numbers, value * 10 + digit);
            used[i] = false;
        }
    }

    public int solution(String numbers) {
        used = new boolean[numbers.length()];
        extend(numbers, 0);
        int count = 0;
        for (int value : found) {
            if (isPrime(value)) count++;
        }
        return count;
    }
}
