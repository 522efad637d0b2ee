// 점수 차가 같으면 먼저 찾은 답을 둔다.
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
            shots[10] = left;
            if (gap <= 0 || gap < bestGap) return;
            if (gap > bestGap) {
                best = shots.clone();
                bestGap = gap;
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
        int lost = info[i] > 0 ? score : 0;
        dfs(i + 1, left, gap - lost);
    }

    public int[] solution(int n, int[] info) {
        this.info = info;
        dfs(0, n, 0);
        return best;
    }
}
