// 왼쪽이 더 길게 나누는 경우를 건너뛴다.
import java.util.*;

class Solution {
    public int solution(int n, int number) {
        List<Set<Integer>> dp = new ArrayList<>();
        dp.add(new HashSet<>()); // 0개로 만들 수 있는 수는 없다.
        int repeated = 0;
        for (int count = 1; count <= 8; count++) {
            repeated = repeated * 10 + n;
            Set<Integer> made = new HashSet<>();
            made.add(repeated);
            for (int left = 1; left <= count / 2; left++) {
                for (int a : dp.get(left)) {
                    for (int b : dp.get(count - left)) {
                        made.add(a + b);
                        made.add(a * b);
                        if (a > b) made.add(a - b);
                        if (a >= b) made.add(a / b);
                    }
                }
            }
            dp.add(made);
            if (made.contains(number)) return count;
        }
        return -1;
    }
}
