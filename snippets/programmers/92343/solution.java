class Solution {
    int[] info;
    int[][] edges;
    boolean[] visited;
    int best = 0;

    void dfs(int mask, int sheep, int wolves) {
        if (wolves >= sheep || visited[mask]) return;
        // --8<-- [start:visit]
        visited[mask] = true;
        best = Math.max(best, sheep);
        // --8<-- [end:visit]
        for (int[] edge : edges) {
            int parent = edge[0], child = edge[1];
            // 방문한 어느 노드의 자식으로든 갈 수 있다.
            if ((mask & (1 << parent)) != 0 && (mask & (1 << child)) == 0) {
                int wolf = info[child];
                dfs(mask | (1 << child), sheep + 1 - wolf, wolves + wolf);
            }
        }
    }

    public int solution(int[] info, int[][] edges) {
        this.info = info;
        this.edges = edges;
        visited = new boolean[1 << info.length];
        dfs(1, 1, 0);
        return best;
    }
}
