// A에서 Z로 넘어가는 한 번을 세지 않는다.
class Solution {
    public int solution(String name) {
        int n = name.length();
        int changes = 0;
        for (char letter : name.toCharArray()) {
            int up = letter - 'A';
            changes += Math.min(up, 'Z' - letter);
        }
        int moves = n - 1;
        for (int right = 0; right < n; right++) {
            int after = right + 1;
            while (after < n && name.charAt(after) == 'A') after++;
            int left = n - after;
            moves = Math.min(moves, 2 * right + left);
            moves = Math.min(moves, 2 * left + right);
        }
        return changes + moves;
    }
}
