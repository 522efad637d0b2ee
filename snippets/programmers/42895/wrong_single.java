// N 하나가 답인 경우를 확인하지 않는다.
import java.util.*;

class Solution {
    public int solution(int n, int number) {
        List<Set<Integer>> dp = new ArrayList<>();
        dp.add(new HashSet<>()); // 0개로 만들 수 있는 수는 없다.
        dp.add(new HashSet<>(Arrays.asList(n)));
        int repeated = n;
        for (int count = 2; count <= 8; count++) {
            repeated = repeated * 10 + n;
            Set<Integer> made = new HashSet<>();
            made.add(repeated);
            for (int left = 1; left < count; left++) {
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
