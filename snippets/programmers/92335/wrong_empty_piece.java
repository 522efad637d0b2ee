// 빈 조각도 수로 바꾼다.
class Solution {
    boolean isPrime(long x) {
        if (x < 2) return false;
        for (long d = 2; d * d <= x; d++) {
            if (x % d == 0) return false;
        }
        return true;
    }

    public int solution(int n, int k) {
        String digits = "";
        while (n > 0) {
            digits = (n % k) + digits;
            n /= k;
        }
        int count = 0;
        for (String piece : digits.split("0")) {
            if (isPrime(Long.parseLong(piece))) {
                count++;
            }
        }
        return count;
    }
}
