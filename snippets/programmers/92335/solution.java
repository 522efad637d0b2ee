class Solution {
    boolean isPrime(long x) {
        if (x < 2) return false;
        for (long d = 2; d * d <= x; d++) {
            if (x % d == 0) return false;
        }
        return true;
    }

    public int solution(int n, int k) {
        // --8<-- [start:convert]
        String digits = "";
        while (n > 0) {
            // --8<-- [start:digit]
            // 오른쪽 자리부터 나오므로 앞에 붙인다.
            digits = (n % k) + digits;
            n /= k;
            // --8<-- [end:digit]
        }
        // --8<-- [end:convert]
        int count = 0;
        for (String piece : digits.split("0")) {
            // --8<-- [start:piece]
            if (!piece.isEmpty() && isPrime(Long.parseLong(piece))) {
                count++;
            }
            // --8<-- [end:piece]
        }
        return count;
    }
}
