// 타겟 넘버: 수마다 더하는 경우와 빼는 경우로 나눈다.
class Solution {
    // --8<-- [start:count]
    int count(int[] numbers, int target, int i, int total) {
        // --8<-- [start:check]
        // 부호를 모두 정한 뒤에만 합을 확인한다.
        if (i == numbers.length) return total == target ? 1 : 0;
        // --8<-- [end:check]
        int plus = count(numbers, target, i + 1, total + numbers[i]);
        int minus = count(numbers, target, i + 1, total - numbers[i]);
        return plus + minus;
    }
    // --8<-- [end:count]

    public int solution(int[] numbers, int target) {
        return count(numbers, target, 0, 0);
    }
}
