// 매번 가장 가까운 고칠 글자로 간다.
class Solution {
    public int solution(String name) {
        int n = name.length();
        int changes = 0;
        for (char letter : name.toCharArray()) {
            int up = letter - 'A';
            changes += Math.min(up, 26 - up);
        }
        int moves = 0, cursor = 0;
        char[] todo = name.toCharArray();
        while (true) {
            int nearest = -1, best = n;
            for (int i = 0; i < n; i++) {
                int gap = Math.abs(i - cursor);
                gap = Math.min(gap, n - gap);
                if (todo[i] != 'A' && gap < best) {
                    nearest = i;
                    best = gap;
                }
            }
            if (nearest == -1) break;
            moves += best;
            cursor = nearest;
            todo[nearest] = 'A';
        }
        return changes + moves;
    }
}
