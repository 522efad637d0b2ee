class Solution {
    public int solution(String name) {
        int n = name.length();
        // --8<-- [start:letters]
        int changes = 0;
        for (char letter : name.toCharArray()) {
            int up = letter - 'A';
            changes += Math.min(up, 26 - up);
        }
        // --8<-- [end:letters]
        int moves = n - 1;
        for (int right = 0; right < n; right++) {
            // --8<-- [start:route]
            int after = right + 1;
            while (after < n && name.charAt(after) == 'A') after++;
            int left = n - after;
            moves = Math.min(moves, 2 * right + left);
            moves = Math.min(moves, 2 * left + right);
            // --8<-- [end:route]
        }
        return changes + moves;
    }
}
