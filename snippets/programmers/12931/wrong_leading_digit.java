// 한 자리가 남으면 멈춘다.
class Solution {
    public int solution(int n) {
        int total = 0;
        while (n >= 10) {
            total += n % 10;
            n /= 10;
        }
        return total;
    }
}
