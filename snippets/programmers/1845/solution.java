import java.util.HashSet;
import java.util.Set;

class Solution {
    public int solution(int[] nums) {
        Set<Integer> kinds = new HashSet<>();
        for (int num : nums) {
            // --8<-- [start:add]
            // 이미 있는 번호는 다시 넣어도 하나만 남는다.
            kinds.add(num);
            // --8<-- [end:add]
        }
        // --8<-- [start:answer]
        // 종류가 아무리 많아도 절반만 고를 수 있다.
        return Math.min(kinds.size(), nums.length / 2);
        // --8<-- [end:answer]
    }
}
