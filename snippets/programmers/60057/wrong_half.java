// 길이의 절반인 단위를 해 보지 않는다.
class Solution {
    int runCost(String piece, int count) {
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
        return length + runCost(previous, count);
    }

    public int solution(String s) {
        int best = s.length();
        for (int size = 1; size < s.length() / 2; size++) {
            best = Math.min(best, compressedLength(s, size));
        }
        return best;
    }
}
