// 만든 수를 리스트에 모아 같은 수를 거듭 센다.
import java.util.ArrayList;
import java.util.List;

class Solution {
    List<Integer> found = new ArrayList<>();
    boolean[] used;

    boolean isPrime(int n) {
        if (n < 2) return false;
        for (int d = 2; d * d <= n; d++) {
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
