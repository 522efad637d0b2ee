// 첫 수는 언제나 더한다.
class Solution {
    int count(int[] numbers, int target, int i, int total) {
        if (i == numbers.length) return total == target ? 1 : 0;
        int plus = count(numbers, target, i + 1, total + numbers[i]);
        int minus = count(numbers, target, i + 1, total - numbers[i]);
        return plus + minus;
    }

    public int solution(int[] numbers, int target) {
        return count(numbers, target, 1, numbers[0]);
    }
}
