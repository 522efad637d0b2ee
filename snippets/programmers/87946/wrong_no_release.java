// 돌아온 뒤에 방문 표시를 지우지 않는다.
class Solution {
    boolean[] used;
    int best = 0;

    void explore(int[][] dungeons, int stamina, int count) {
        best = Math.max(best, count);
        for (int i = 0; i < dungeons.length; i++) {
            int need = dungeons[i][0], cost = dungeons[i][1];
            if (used[i] || stamina < need) continue;
            used[i] = true;
            explore(dungeons, stamina - cost, count + 1);
        }
    }

    public int solution(int k, int[][] dungeons) {
        used = new boolean[dungeons.length];
        explore(dungeons, k, 0);
        return best;
    }
}
