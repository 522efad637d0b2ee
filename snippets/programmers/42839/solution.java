import java.util.HashSet;
import java.util.Set;

class Solution {
    Set<Integer> found = new HashSet<>();
    boolean[] used;

    boolean isPrime(int n) {
        if (n < 2) return false;
        for (int d = 2; d * d <= n; d++) {
            if (n % d == 0) return false;
        }
        return true;
    }

    // --8<-- [start:extend]
    void extend(String numbers, int value) {
        // --8<-- [start:record]
        // 조각을 다 쓰지 않은 수도 후보다.
        found.add(value);
        // --8<-- [end:record]
        for (int i = 0; i < numbers.length(); i++) {
            if (used[i]) continue;
            int digit = numbers.charAt(i) - '0';
            used[i] = true;
            extend(numbers, value * 10 + digit);
            used[i] = false;
        }
    }
    // --8<-- [end:extend]

    public int solution(String numbers) {
        used = new boolean[numbers.length()];
        extend(numbers, 0);
        // --8<-- [start:count]
        int count = 0;
        for (int value : found) {
            if (isPrime(value)) count++;
        }
        // --8<-- [end:count]
        return count;
    }
}
