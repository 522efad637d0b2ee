// 왼쪽을 먼저 다녀오는 길을 빠뜨린다.
class Solution {
    public int solution(String name) {
        int n = name.length();
        int changes = 0;
        for (char letter : name.toCharArray()) {
            int up = letter - 'A';
            changes += Math.min(up, 26 - up);
        }
        int moves = n - 1;
        for (int right = 0; right < n; right++) {
            int after = right + 1;
            while (after < n && name.charAt(after) == 'A') after++;
            int left = n - after;
            moves = Math.min(moves, 2 * right + left);
        }
        return changes + moves;
    }
}
