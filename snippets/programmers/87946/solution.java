class Solution {
    boolean[] used;
    int best = 0;

    // --8<-- [start:explore]
    void explore(int[][] dungeons, int stamina, int count) {
        // --8<-- [start:record]
        // 어디서 막힐지 모르므로 호출마다 갱신한다.
        best = Math.max(best, count);
        // --8<-- [end:record]
        for (int i = 0; i < dungeons.length; i++) {
            int need = dungeons[i][0], cost = dungeons[i][1];
            if (used[i] || stamina < need) continue;
            used[i] = true;
            explore(dungeons, stamina - cost, count + 1);
            used[i] = false;
        }
    }
    // --8<-- [end:explore]

    public int solution(int k, int[][] dungeons) {
        used = new boolean[dungeons.length];
        explore(dungeons, k, 0);
        return best;
    }
}
