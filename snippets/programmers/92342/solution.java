class Solution {
    int[] info;
    int[] shots = new int[11];
    int[] best = {-1};
    int bestGap = 0;

    boolean hasMoreLowShots() {
        for (int i = 10; i >= 0; i--) {
            if (shots[i] != best[i]) return shots[i] > best[i];
        }
        return false;
    }

    void dfs(int i, int left, int gap) {
        if (i == 10) {
            // 남은 화살은 모두 0점에 쏜다.
            shots[10] = left;
            if (gap <= 0 || gap < bestGap) return;
            if (gap > bestGap || hasMoreLowShots()) {
                // --8<-- [start:keep]
                best = shots.clone();
                bestGap = gap;
                // --8<-- [end:keep]
            }
            return;
        }
        int score = 10 - i;
        int need = info[i] + 1;
        if (need <= left) {
            shots[i] = need;
            dfs(i + 1, left - need, gap + score);
            shots[i] = 0;
        }
        // 포기한 칸은 어피치가 맞혔을 때만 어피치의 점수가 된다.
        int lost = info[i] > 0 ? score : 0;
        dfs(i + 1, left, gap - lost);
    }

    public int[] solution(int n, int[] info) {
        this.info = info;
        dfs(0, n, 0);
        return best;
    }
}
