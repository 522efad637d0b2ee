// 수가 남았어도 합이 목표이면 센다.
class Solution {
    int count(int[] numbers, int target, int i, int total) {
        if (total == target) return 1;
        if (i == numbers.length) return 0;
        int plus = count(numbers, target, i + 1, total + numbers[i]);
        int minus = count(numbers, target, i + 1, total - numbers[i]);
        return plus + minus;
    }

    public int solution(int[] numbers, int target) {
        return count(numbers, target, 0, 0);
    }
}
