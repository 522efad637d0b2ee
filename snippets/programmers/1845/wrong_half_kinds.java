// 마릿수가 아니라 종류의 수를 반으로 나눈다.
import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(int[] nums) {
        Set<Integer> kinds = new HashSet<>();
        for (int num : nums) {
            kinds.add(num);
        }
        return kinds.size() / 2;
    }
}
