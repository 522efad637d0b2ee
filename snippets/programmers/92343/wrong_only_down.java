// 지금 노드의 자식으로만 내려간다.
class Solution {
    int[] info;
    int[][] edges;
    boolean[] visited;
    int best = 0;

    void dfs(int here, int mask, int sheep, int wolves) {
        if (wolves >= sheep || visited[mask]) return;
        visited[mask] = true;
        best = Math.max(best, sheep);
        for (int[] edge : edges) {
            int parent = edge[0], child = edge[1];
            if (parent == here && (mask & (1 << child)) == 0) {
                int wolf = info[child];
                dfs(child, mask | (1 << child), sheep + 1 - wolf,
                   wolves + wolf);
            }
        }
    }

    public int solution(int[] info, int[][] edges) {
        this.info = info;
        this.edges = edges;
        visited = new boolean[1 << info.length];
        dfs(0, 1, 1, 0);
        return best;
    }
}
