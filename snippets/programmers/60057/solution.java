class Solution {
    int runCost(String piece, int count) {
        // 한 번만 나온 조각에는 횟수를 적지 않는다.
        if (count == 1) {
            return piece.length();
        }
        return String.valueOf(count).length() + piece.length();
    }

    int compressedLength(String s, int size) {
        int length = 0;
        String previous = s.substring(0, size);
        int count = 1;
        for (int i = size; i < s.length(); i += size) {
            // 마지막 조각은 size보다 짧을 수 있다.
            int end = Math.min(i + size, s.length());
            String piece = s.substring(i, end);
            if (piece.equals(previous)) {
                count++;
            } else {
                length += runCost(previous, count);
                previous = piece;
                count = 1;
            }
        }
        // 마지막 묶음은 반복문 안에서 더해지지 않는다.
        return length + runCost(previous, count);
    }

    public int solution(String s) {
        // --8<-- [start:start]
        // 하나도 줄이지 못하면 원래 길이가 답이다.
        int best = s.length();
        // --8<-- [end:start]
        for (int size = 1; size <= s.length() / 2; size++) {
            // --8<-- [start:keep]
            best = Math.min(best, compressedLength(s, size));
            // --8<-- [end:keep]
        }
        return best;
    }
}
